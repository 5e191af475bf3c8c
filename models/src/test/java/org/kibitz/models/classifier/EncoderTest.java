package org.kibitz.models.classifier;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kibitz.chess.Fen;
import org.kibitz.chess.Position;

class EncoderTest {
    private static Map<String, Integer> inputs(Position position) {
        Map<String, Integer> named = new HashMap<>();
        for (char entry : Encoder.encode(position)) {
            assertThat(named.put(Encoder.NAMES.get(Encoder.index(entry)), Encoder.value(entry)))
                    .isNull();
        }
        return named;
    }

    @Test
    void everyInputHasItsOwnNameAndFitsAnEntry() {
        assertThat(Encoder.NAMES).doesNotHaveDuplicates().hasSizeLessThanOrEqualTo(Encoder.index(Character.MAX_VALUE));
    }

    @Test
    void theStartingPositionIsCountedRight() {
        assertThat(inputs(Position.initial()))
                .containsEntry("mover.count.P", 8)
                .containsEntry("waiter.count.Q", 1)
                .containsEntry("mover.mobility.N", 4)
                .containsEntry("waiter.castlingRights", 2)
                .containsEntry("waiter.onRank.K.0", 1)
                .doesNotContainKeys("mover.mobility.B", "mover.passed", "tactics.ahead.0", "tactics.behind.0");
    }

    @Test
    void pawnStructureIsSeenFromEachSidesOwnEnd() {
        assertThat(inputs(Fen.parse("6k1/6pp/8/8/p7/6P1/6P1/6K1 w")))
                .containsEntry("mover.doubled", 1)
                .containsEntry("mover.isolated", 2)
                .containsEntry("waiter.passed", 1)
                .containsEntry("waiter.passedOnRank.3", 1)
                .containsEntry("waiter.passedUnstoppable", 4)
                .doesNotContainKey("mover.passed");
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            a hanging queen is taken, 6k1/8/8/4q3/8/8/8/1K2R3 w, -4, 5
            a defended pawn is left, 6k1/8/3p4/4p3/8/8/8/1K2R3 w, 3, 3
            a knight forks king and rook, r3k3/8/8/3N4/8/8/7P/4K3 w, -1, 4
            a forked side loses a knight, 6k1/8/8/2n1n3/3P4/2P5/8/7K b, 4, 2
            a mate in one is found, 6k1/5ppp/8/8/8/8/8/K3R3 w, 2, 200
            a back-rank mate in two is found, 3r2k1/5ppp/8/8/8/8/1P2R3/1K2R3 w, 3, 200
            """)
    void theSearchSettlesWhatIsForced(String what, String fen, int standing, int forced) {
        Position position = Fen.parse(fen);
        Tactics tactics = new Tactics();
        assertThat(Tactics.balance(position)).as(what).isEqualTo(standing);
        assertThat(tactics.threats(position, tactics.captures(position)).value())
                .as(what)
                .isEqualTo(forced);
    }

    @Test
    void swappingTheColoursChangesNoInput() {
        for (Position position : Samples.random(1_000)) {
            assertThat(inputs(position.mirrored())).isEqualTo(inputs(position));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "0, 1, 2, 5",
        "50, 1, 2, 5",
        "51, 1, 2, 6",
        "150, 1, 2, 6",
        "151, 2, 3, 7",
        "351, 2, 3, 8",
        "451, 2, 4, 8",
        "551, 2, 4, 9",
        "751, 2, 4, 10",
        "-150, 1, 2, 4",
        "-151, 0, 1, 3",
        "-751, 0, 0, 0"
    })
    void scoresFallIntoThePublishedClasses(int cp, int class3, int class5, int class11) {
        assertThat(Classification.of(cp)).isEqualTo(new Classification(class3, class5, class11, cp));
    }
}
