package org.kibitz.chess.feature;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kibitz.chess.Fen;
import org.kibitz.chess.Position;
import org.kibitz.chess.San;

class FeatureTest {
    @Test
    void theOpeningOfTheTimeManagementPaperGivesItsTableOne() {
        Position position = Position.initial();
        List<Integer> legalMoves = new ArrayList<>();
        for (String san : List.of("e4", "e6", "d4", "c6", "c4")) {
            position = position.play(San.parse(position, san));
            legalMoves.add(position.legalMoves().size());
        }
        assertThat(legalMoves).containsExactly(20, 30, 30, 38, 31);
        assertThat(Material.total(position)).isEqualTo(78);
        assertThat(Material.difference(position)).isZero();
        assertThat(Material.expectedPlies(78)).isEqualTo(67.5);
    }

    @ParameterizedTest
    @CsvSource({"0, 10", "19, 29", "20, 29.5", "60, 44.5", "61, 46.25"})
    void expectedPliesFollowThreeLines(int material, double plies) {
        assertThat(Material.expectedPlies(material)).isEqualTo(plies);
    }

    @Test
    void theDifferenceIsWhiteMinusBlack() {
        assertThat(Material.difference(Fen.parse("q3k3/8/8/8/8/8/P7/4K2R b"))).isEqualTo(-3);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w, OPENING
            r1bqkb1r/pppppppp/8/8/8/8/PPPPPPPP/RNBQKB1R w, OPENING
            r1bqkb1r/pppppppp/8/8/8/8/PPPPPPPP/R1BQKB1R w, MIDDLEGAME
            rnbqkbnr/pppppppp/8/8/8/2NBBN2/PPPQPPPP/R3K2R w, MIDDLEGAME
            rnbqkbnr/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/8/RNBQKBNR w, MIDDLEGAME
            r1b1k2r/pppppppp/8/8/8/8/PPPPPPPP/R1B1K2R w, ENDGAME
            """)
    void thePhaseFollowsPiecesDevelopmentAndMingling(String fen, Phase phase) {
        assertThat(Phase.OPENING.after(Fen.parse(fen))).isEqualTo(phase);
    }

    @Test
    void thePhaseNeverGoesBack() {
        assertThat(Mixedness.of(Position.initial())).isZero();
        assertThat(Phase.MIDDLEGAME.after(Position.initial())).isEqualTo(Phase.MIDDLEGAME);
        assertThat(Phase.ENDGAME.after(Position.initial())).isEqualTo(Phase.ENDGAME);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            a free pawn, 6k1/8/8/4p3/8/8/8/K3R3 w, Rxe5, 1
            a defended pawn, 6k1/8/3p4/4p3/8/8/8/K3R3 w, Rxe5, -4
            a rook behind a rook, 4r1k1/8/8/4p3/8/8/4R3/K3R3 w, Rxe5, 1
            a pinned defender, 3k4/8/3p4/4p3/8/8/8/K2RR3 w, Rxe5, 1
            a king that cannot take, 6k1/5p2/8/8/2B5/8/8/K4Q2 w, Qxf7, 1
            a king that can take, 6k1/5p2/8/8/8/8/8/K4Q2 w, Qxf7, -8
            a quiet move onto a guarded square, 6k1/8/3p4/8/8/8/8/K3R3 w, Re5, -5
            en passant, 6k1/8/8/3pP3/8/8/8/K7 w - d6, exd6, 1
            a safe promotion, 6k1/1P6/8/8/8/8/8/K7 w, b8=Q, 8
            a promotion that is taken, 4r1k1/1P6/8/8/8/8/8/K7 w, b8=Q, -1
            castling, 6k1/8/8/8/8/8/8/4K2R w K, O-O, 0
            """)
    void anExchangeIsPlayedOut(String what, String fen, String san, int gain) {
        Position position = Fen.parse(fen);
        assertThat(Exchange.gain(position, San.parse(position, san))).as(what).isEqualTo(gain);
    }
}
