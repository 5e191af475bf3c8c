package org.kibitz.chess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NotationTest {
    private static final Position BUSY = Fen.parse("2k5/4P3/8/5pP1/8/5N2/1P2P3/RN2K2R w KQ f6 0 1");

    @ParameterizedTest
    @CsvSource(textBlock = """
            0-0, O-O
            OO, O-O
            o-o, O-O
            O–O+, O-O
            e1g1, O-O
            e1h1, O-O
            Ke1-g1, O-O
            e8Q, e8=Q+
            e8=q, e8=Q+
            e8(N), e8=N
            e7e8b, e8=B
            Nxe5, Ne5
            Ne5#!?, Ne5
            gf6, gxf6
            gxf6 e.p., gxf6
            gxf6ep+, gxf6
            Nfe5, Ne5
            N3d2, Nfd2
            Pe4, e4
            Nf3-e5, Ne5
            f3e5, Ne5
            b1c3, Nc3
            b3, b3
            ♘e5, Ne5
            ♞×e5, Ne5
            """)
    void looseSpellingsAreRead(String text, String canonical) {
        assertThat(San.write(BUSY, San.parse(BUSY, text))).isEqualTo(canonical);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Nd2 | AMBIGUOUS | Nd2 is ambiguous (Nbd2 or Nfd2)
            e8 | AMBIGUOUS | e8 is ambiguous (e8=Q, e8=R, e8=B or e8=N)
            e8=K | ILLEGAL | e8=K is illegal
            e4=Q | ILLEGAL | e4=Q is illegal
            f6 | ILLEGAL | f6 is illegal
            O-O-O | ILLEGAL | O-O-O is illegal
            Kxh1 | ILLEGAL | Kxh1 is illegal
            Bf3e5 | ILLEGAL | Bf3e5 is illegal
            -- | ILLEGAL | -- is a null move, which the rules of chess do not allow
            Z0 | ILLEGAL | Z0 is a null move, which the rules of chess do not allow
            N@e4 | ILLEGAL | N@e4 is a drop; only standard chess and Chess960 are supported
            Ne9 | SYNTAX | "Ne9" is not a move
            '' | SYNTAX | "" is not a move
            """)
    void aBadMoveIsRefusedWithItsKindAndCause(String text, MoveException.Kind kind, String message) {
        assertThatExceptionOfType(MoveException.class)
                .isThrownBy(() -> San.parse(BUSY, text))
                .withMessage(message)
                .matches(e -> e.kind() == kind);
    }

    @Test
    void threeQueensAreToldApartByFileRankOrBoth() {
        Position position = Fen.parse("1k6/8/8/8/4Q2Q/8/8/K6Q w");
        assertThat(position.legalMoves(position.pieces(Role.QUEEN), Squares.bit(Squares.parse("e1"))))
                .map(move -> San.write(position, move))
                .containsExactlyInAnyOrder("Qee1", "Q1e1", "Qh4e1");
    }

    @Test
    void castlingIsWrittenAsEnginesExpectInEachVariant() {
        Move castling = Uci.parse(BUSY, "e1h1");
        assertThat(Uci.parse(BUSY, "e1g1")).isEqualTo(castling);
        assertThat(Uci.write(BUSY, castling)).isEqualTo("e1g1");
        assertThat(Uci.write(Fen.parse(Fen.write(BUSY), true), castling)).isEqualTo("e1h1");
    }

    @Test
    void aKingsStepInChess960IsNotMistakenForCastling() {
        Position position = Fen.parse("k7/8/8/8/8/8/8/5K1R w H");
        assertThat(San.write(position, Uci.parse(position, "f1g1"))).isEqualTo("Kg1");
        assertThat(San.write(position, Uci.parse(position, "f1h1"))).isEqualTo("O-O");
    }
}
