package org.kibitz.models.endgame;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.kibitz.chess.Fen;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;

class TablesTest {
    @ParameterizedTest
    @CsvSource({"KQK, 10", "KRK, 16", "KPK, 28"})
    void theLongestMatesAreTheKnownOnes(Ending ending, int moves) {
        int longest = EndgamePosition.all(ending, true).stream()
                .mapToInt(Tables::plies)
                .filter(plies -> plies != Tables.DRAW)
                .max()
                .orElseThrow();
        assertThat(longest).isEqualTo(2 * moves - 1);
    }

    @ParameterizedTest
    @EnumSource
    void aSetupMovesAsTheFullRulesDo(Ending ending) {
        for (boolean strong : List.of(true, false)) {
            List<EndgamePosition> all = EndgamePosition.all(ending, strong);
            for (int i = 0; i < all.size(); i += 397) {
                EndgamePosition setup = all.get(i);
                Position position = position(setup);
                assertThat(EndgamePosition.of(position.mirrored())).isEqualTo(setup);
                assertThat(setup.moves()).containsExactlyInAnyOrderElementsOf(position.legalMoves());
                assertThat(setup.moves().stream().map(move -> EndgameEncoder.output(setup, move)))
                        .doesNotHaveDuplicates();
                for (Move move : setup.moves()) {
                    assertThat(setup.after(move)).isEqualTo(EndgamePosition.of(position.play(move)));
                }
                Symmetry symmetry = Symmetry.toStandard(setup);
                assertThat(Tables.bestMoves(symmetry.apply(setup)).stream().map(symmetry::undo))
                        .containsExactlyInAnyOrderElementsOf(Tables.bestMoves(setup));
            }
        }
    }

    @Test
    void mirrorImagesShareOneStandardForm() {
        EndgamePosition setup = new EndgamePosition(Ending.KRK, 10, 29, 44, true);
        assertThat(Symmetry.standard(new Symmetry(56, true).apply(setup))).isEqualTo(Symmetry.standard(setup));
    }

    private static Position position(EndgamePosition setup) {
        char[] board = "1".repeat(64).toCharArray();
        board[setup.king() ^ 56] = 'K';
        board[setup.man() ^ 56] = setup.ending().role().letter();
        board[setup.loneKing() ^ 56] = 'k';
        String ranks = String.join("/", new String(board).split("(?<=\\G.{8})"));
        for (int gap = 8; gap > 1; gap--) {
            ranks = ranks.replace("1".repeat(gap), String.valueOf(gap));
        }
        return Fen.parse(ranks + (setup.strongToMove() ? " w" : " b") + " - - 0 1");
    }
}
