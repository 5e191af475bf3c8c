package org.kibitz.chess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FenTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            4k3/8/8/8/8/8/8/4K3 b, 4k3/8/8/8/8/8/8/4K3 b - - 0 1
            4k3/8/8/8/8/8/8/4K3  w - -  7 0, 4k3/8/8/8/8/8/8/4K3 w - - 7 1
            r3k2r/8/8/8/8/8/8/R3K2R w qkQK -, r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1
            r3k2r/8/8/8/8/8/8/R3K2R w AHah -, r3k2r/8/8/8/8/8/8/R3K2R w HAha - 0 1
            rk4rr/8/8/8/8/8/8/RK4RR w KQg -, rk4rr/8/8/8/8/8/8/RK4RR w HAg - 0 1
            4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1, 4k3/8/8/8/4P3/8/8/4K3 b - - 0 1
            4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 1, 4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 1
            8/8/8/8/k2pP2R/8/8/4K3 b - e3 0 1, 8/8/8/8/k2pP2R/8/8/4K3 b - - 0 1
            """)
    void otherSpellingsAreWrittenCanonically(String fen, String canonical) {
        assertThat(Fen.write(Fen.parse(fen))).isEqualTo(canonical);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            '', empty
            4k3/8/8/8/8/8/4K3 w, needs 8 ranks and has 7
            4k4/8/8/8/8/8/8/4K3 w, rank 8 needs 8 squares and has 9
            4k3/8/8/8/8/8/8/4K2X w, on rank 1 is not a piece
            4k3/8/8/8/8/8/8/4K3, side to move is missing
            4k3/8/8/8/8/8/8/4K3 x, must be w or b
            4k3/8/8/8/8/8/8/4K3 w - - -1 1, halfmove clock
            4k3/8/8/8/8/8/8/4K3 w - - 0 99999999999, move number
            4k3/8/8/8/8/8/8/4K3 w - - 0 1 moves e1e2, more than 6 fields
            8/8/8/8/8/8/8/4K3 w, Black has no king
            4k3/8/8/8/8/8/8/K3K3 w, White has 2 kings
            8/8/8/8/8/8/4k3/4K3 w, Black is in check but it is White's move
            4k3/4R3/8/8/8/8/8/4K3 w, Black is in check
            P3k3/8/8/8/8/8/8/4K3 w, pawn stands on a back rank
            4k3/8/8/8/8/P7/PPPPPPPP/4K3 w, 9 pawns
            4k3/8/8/8/8/N7/PPPPPPPP/RNBQKBNR w, 17 men
            4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w, more promoted pieces
            4k3/8/3N1N2/8/8/8/4R3/4K3 b, 3 men attack
            4k3/8/3N1N2/8/8/8/8/4K3 b, impossible check
            R3k2R/8/8/8/8/8/8/4K3 b, impossible check
            4k3/8/8/8/3pP3/8/8/R3K3 b - d3, has just passed
            4k3/8/8/8/3pP3/8/8/R3K3 w - e3, has just passed
            R3k3/8/8/8/3pP3/8/8/4K3 b - e3, impossible check
            4k3/8/8/8/8/8/8/R3K3 w K, castling right K has no rook
            4k3/8/8/8/8/8/4K3/R7 w Q, king on its back rank
            4k3/8/8/8/8/8/8/R6K w Q, king in the corner
            4k3/8/8/8/8/8/8/RR2K3 w AB, two castling rights on one wing
            """)
    void aBadFenIsRefusedWithItsCause(String fen, String cause) {
        assertThatThrownBy(() -> Fen.parse(fen))
                .isInstanceOf(FenException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void theStandardArrayPlayedAsChess960KeepsItsVariant() {
        String fen = Fen.write(Fen.parse(Fen.INITIAL, true));
        assertThat(fen).contains(" HAha ");
        assertThat(Fen.parse(fen).isChess960()).isTrue();
        assertThat(Fen.parse(Fen.INITIAL).isChess960()).isFalse();
    }

    @Test
    void countersStopWhereTheyCanStillBeRead() {
        Position position = Fen.parse("4k3/8/8/8/8/8/8/R3K3 b - - 9999 9999");
        Position after = position.play(San.parse(position, "Kd7"));
        assertThat(Fen.parse(Fen.write(after))).isEqualTo(after);
    }
}
