package org.kibitz.training.study.endgame;

import static org.assertj.core.api.Assertions.assertThat;

import ai.djl.ndarray.NDManager;
import org.junit.jupiter.api.Test;
import org.kibitz.chess.Move;
import org.kibitz.chess.Squares;
import org.kibitz.models.endgame.EndgamePosition;
import org.kibitz.models.endgame.Ending;
import org.kibitz.training.endgame.Playout;
import org.kibitz.training.network.Djl;

class StudyTest {
    @Test
    void movesAreCodedAsThePaperSays() {
        EndgamePosition rook = setup(Ending.KRK, "e3", "b2", "f7");
        assertThat(PaperCoding.output(rook, move("b2", "b5"))).isEqualTo(0b1_00_011);
        assertThat(PaperCoding.output(rook, move("e3", "f4"))).isEqualTo(0b0_01_001);
        assertThat(PaperCoding.move(rook, 0b1_11_010)).as("off the board").isNull();
        assertThat(PaperCoding.output(setup(Ending.KQK, "e3", "b2", "f7"), move("e3", "e2")))
                .isEqualTo(0b0_100_001);
        EndgamePosition pawn = setup(Ending.KPK, "e3", "b2", "f7");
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

    private static EndgamePosition setup(Ending ending, String king, String man, String loneKing) {
        return new EndgamePosition(ending, Squares.parse(king), Squares.parse(man), Squares.parse(loneKing), true);
    }

    private static Move move(String from, String to) {
        return new Move(Squares.parse(from), Squares.parse(to));
    }
}
