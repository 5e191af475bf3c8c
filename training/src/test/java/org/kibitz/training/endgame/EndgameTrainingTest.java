package org.kibitz.training.endgame;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.kibitz.chess.Move;
import org.kibitz.chess.Squares;
import org.kibitz.models.ModelFiles;
import org.kibitz.models.endgame.EndgamePosition;
import org.kibitz.models.endgame.Endgames;
import org.kibitz.models.endgame.Ending;
import org.kibitz.models.endgame.MoveNetwork;
import org.kibitz.models.endgame.Symmetry;
import org.kibitz.models.endgame.Tables;

class EndgameTrainingTest {
    private static final Function<EndgamePosition, Move> PERFECT =
            setup -> Tables.bestMoves(setup).get(0);

    @Test
    void perfectPlayMatesInTheTablesTime() {
        Playout playout = Playout.againstAnyDefence(PERFECT);
        for (EndgamePosition setup : sample(Ending.KPK, 500)) {
            assertThat(playout.mates(setup)).isTrue();
            assertThat(playout.moves(setup)).isEqualTo((Tables.plies(setup) + 1) / 2);
        }
    }

    @Test
    void keepingTheWinIsNotMating() {
        Function<EndgamePosition, Move> dawdler = setup -> setup.moves().stream()
                .filter(move -> Tables.plies(setup.after(move)) != Tables.DRAW)
                .findFirst()
                .orElseThrow();
        EndgamePosition setup = setup(Ending.KRK, "a1", "b2", "e5");
        assertThat(Playout.againstBestDefence(dawdler).mates(setup)).isFalse();
        assertThat(Playout.againstBestDefence(any -> null).mates(setup)).isFalse();
    }

    @Test
    void theShippedNetworksMeetTheirTargetsOnASample() {
        Endgames endgames = Endgames.load(ModelFiles.shipped());
        Function<EndgamePosition, Move> network = setup ->
                endgames.network(setup.ending(), true).choose(List.of(setup)).get(0);
        Playout playout = Playout.againstBestDefence(network);
        for (Ending ending : Ending.values()) {
            List<EndgamePosition> sample = sample(ending, 100);
            assertThat(sample.stream().filter(playout::mates).count()).isGreaterThanOrEqualTo(95);
        }
    }

    @Test
    void theFitterLearnsAndNeverSeesWhatIsHeldOut() {
        List<EndgamePosition> training = TablePositions.training(Ending.KQK, false);
        List<EndgamePosition> heldOut = EndgamePosition.all(Ending.KQK, false).subList(0, 60_000).stream()
                .filter(setup -> TablePositions.isHeldOut(setup) && TablePositions.matters(setup))
                .toList();
        assertThat(heldOut.stream().map(Symmetry::standard).noneMatch(new HashSet<>(training)::contains))
                .isTrue();
        assertThat(bestShare(training, heldOut, 150)).isGreaterThan(bestShare(training, heldOut, 1) + 0.15);
    }

    private static double bestShare(List<EndgamePosition> training, List<EndgamePosition> test, int steps) {

        MoveNetwork network = new MoveNetwork(MoveFitter.fit("toy", training, List.of(32), steps, 1), "toy");
        Choices choices = new Choices();
        choices.putAll(test, network.choose(test));
        return (double) test.stream().filter(choices::isBest).count() / test.size();
    }

    private static List<EndgamePosition> sample(Ending ending, int count) {
        List<EndgamePosition> won = TablePositions.won(ending);
        return IntStream.range(0, count)
                .mapToObj(i -> won.get(i * (won.size() / count)))
                .toList();
    }

    private static EndgamePosition setup(Ending ending, String king, String man, String loneKing) {
        return new EndgamePosition(ending, Squares.parse(king), Squares.parse(man), Squares.parse(loneKing), true);
    }
}
