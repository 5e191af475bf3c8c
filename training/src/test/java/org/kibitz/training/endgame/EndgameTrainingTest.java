package org.kibitz.training.endgame;

import static org.assertj.core.api.Assertions.assertThat;

import ai.djl.ndarray.NDManager;
import java.util.HashSet;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.kibitz.chess.Move;
import org.kibitz.chess.Squares;
import org.kibitz.models.ModelFiles;
import org.kibitz.models.endgame.Endgames;
import org.kibitz.models.endgame.Ending;
import org.kibitz.models.endgame.MoveNetwork;
import org.kibitz.models.endgame.Setup;
import org.kibitz.models.endgame.Symmetry;
import org.kibitz.models.endgame.Tables;
import org.kibitz.training.network.Djl;

class EndgameTrainingTest {
    private static final Function<Setup, Move> PERFECT =
            setup -> Tables.bestMoves(setup).get(0);

    @Test
    void perfectPlayMatesInTheTablesTime() {
        Playout playout = Playout.againstAnyDefence(PERFECT);
        for (Setup setup : sample(Ending.KPK, 500)) {
            assertThat(playout.mates(setup)).isTrue();
            assertThat(playout.moves(setup)).isEqualTo((Tables.plies(setup) + 1) / 2);
        }
    }

    @Test
    void keepingTheWinIsNotMating() {
        Function<Setup, Move> dawdler = setup -> setup.moves().stream()
                .filter(move -> Tables.plies(setup.after(move)) != Tables.DRAW)
                .findFirst()
                .orElseThrow();
        Setup setup = setup(Ending.KRK, "a1", "b2", "e5");
        assertThat(Playout.againstBestDefence(dawdler).mates(setup)).isFalse();
        assertThat(Playout.againstBestDefence(any -> null).mates(setup)).isFalse();
    }

    @Test
    void theShippedNetworksMeetTheirTargetsOnASample() {
        Endgames endgames = Endgames.load(ModelFiles.shipped());
        Function<Setup, Move> network = setup ->
                endgames.network(setup.ending(), true).choose(List.of(setup)).get(0);
        Playout playout = new Playout(network, Pairs::reply);
        for (Ending ending : Ending.values()) {
            List<Setup> sample = sample(ending, 100);
            assertThat(sample.stream().filter(playout::mates).count()).isGreaterThanOrEqualTo(95);
        }
    }

    @Test
    void theFitterLearnsAndNeverSeesWhatIsHeldOut() {
        List<Setup> training = Lessons.training(Ending.KQK, false);
        List<Setup> heldOut = Setup.all(Ending.KQK, false).subList(0, 60_000).stream()
                .filter(setup -> Lessons.isHeldOut(setup) && Lessons.matters(setup))
                .toList();
        assertThat(heldOut.stream().map(Symmetry::standard).noneMatch(new HashSet<>(training)::contains))
                .isTrue();
        assertThat(bestShare(training, heldOut, 150)).isGreaterThan(bestShare(training, heldOut, 1) + 0.15);
    }

    private static double bestShare(List<Setup> training, List<Setup> test, int steps) {

        MoveNetwork network = new MoveNetwork(MoveFitter.fit("toy", training, List.of(32), steps, 1), "toy");
        Choices choices = new Choices();
        choices.putAll(test, network.choose(test));
        return (double) test.stream().filter(choices::isBest).count() / test.size();
    }

    @Test
    void movesAreCodedAsThePaperSays() {
        Setup rook = setup(Ending.KRK, "e3", "b2", "f7");
        assertThat(PaperCoding.output(rook, move("b2", "b5"))).isEqualTo(0b1_00_011);
        assertThat(PaperCoding.output(rook, move("e3", "f4"))).isEqualTo(0b0_01_001);
        assertThat(PaperCoding.move(rook, 0b1_11_010)).as("off the board").isNull();
        assertThat(PaperCoding.output(setup(Ending.KQK, "e3", "b2", "f7"), move("e3", "e2")))
                .isEqualTo(0b0_100_001);
        Setup pawn = setup(Ending.KPK, "e3", "b2", "f7");
        assertThat(PaperCoding.move(pawn, 0b1111)).isEqualTo(move("b2", "b3"));
        assertThat(PaperCoding.output(pawn, move("b2", "b4"))).isEqualTo(PaperCoding.NONE);
    }

    @Test
    void thePapersNetworkLearnsAFewPairsWhichHoldWholeGames() {
        Pairs pairs = Pairs.draw(Ending.KRK, 30, 1);
        assertThat(pairs.moves()).hasSize(30);
        assertThat(pairs.starts()).isNotEmpty().allMatch(new Playout(pairs.moves()::get, Pairs::reply)::mates);
        try (NDManager manager = Djl.newManager()) {
            PaperNetwork network = new PaperNetwork(manager, Ending.KRK, pairs.moves(), 1);
            assertThat(network.jump(0.1, 0)).isFalse();
            double untrained = network.error();
            Hybrid.train(network, 600);
            double error = network.error();
            assertThat(error).isLessThan(untrained / 3);
            assertThat(network.jump(1, 1)).isTrue();
            assertThat(network.error()).isGreaterThan(error);
        }
    }

    @Test
    void theHybridJumpsOnlyOnceDescentStallsAndKeepsToItsIterations() {
        var flat = new Hybrid.Landscape() {
            int passes;
            double error = 1;

            @Override
            public void descend() {
                passes++;
            }

            @Override
            public double error() {
                return error;
            }

            @Override
            public boolean jump(double range, double toBeat) {
                passes++;
                error = range < 0.1 ? 0.5 : error;
                return error < toBeat;
            }
        };
        assertThat(Hybrid.train(flat, 250)).isEqualTo(new Hybrid.Searches(0, 0));
        assertThat(Hybrid.train(flat, 700)).isEqualTo(new Hybrid.Searches(2, 1));
        assertThat(flat.passes).isEqualTo(950);
    }

    private static List<Setup> sample(Ending ending, int count) {
        List<Setup> won = Lessons.won(ending);
        return IntStream.range(0, count)
                .mapToObj(i -> won.get(i * (won.size() / count)))
                .toList();
    }

    private static Setup setup(Ending ending, String king, String man, String loneKing) {
        return new Setup(ending, Squares.parse(king), Squares.parse(man), Squares.parse(loneKing), true);
    }

    private static Move move(String from, String to) {
        return new Move(Squares.parse(from), Squares.parse(to));
    }
}
