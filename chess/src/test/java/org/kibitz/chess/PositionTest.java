package org.kibitz.chess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PositionTest {
    private static Position after(String moves) {
        Position position = Position.initial();
        for (String san : moves.split(" ")) {
            position = position.play(San.parse(position, san));
        }
        return position;
    }

    @Test
    void mateAndStalemateAreToldApart() {
        Position mate = after("f3 e5 g4 Qh4");
        assertThat(mate).matches(Position::isCheckmate).matches(p -> !p.isStalemate());
        assertThat(Fen.parse("7k/5Q2/6K1/8/8/8/8/8 b"))
                .matches(Position::isStalemate)
                .matches(p -> !p.isCheckmate());
        assertThatThrownBy(() -> San.parse(mate, "a3")).hasMessage("a3 is illegal after checkmate");
    }

    @ParameterizedTest
    @CsvSource({"4K3, true", "N3K3, true", "B1B1K3, true", "BB2K3, false", "NN2K3, false", "Bn2K3, false", "R3K3, false"
    })
    void materialIsInsufficientOnlyWhenNoMateCanBeBuilt(String firstRank, boolean insufficient) {
        assertThat(Fen.parse("4k3/8/8/8/8/8/8/" + firstRank + " w").isInsufficientMaterial())
                .isEqualTo(insufficient);
    }

    @Test
    void anIllegalMoveCannotBePlayed() {
        assertThatThrownBy(() -> Position.initial().play(new Move(12, 36))).hasMessage("e2e5 is illegal");
        assertThatThrownBy(() -> Position.initial().play(new Move(52, 36))).hasMessage("e7e5 is illegal");
    }

    @Test
    void countersFollowPawnMovesAndCaptures() {
        assertThat(after("e4 Nf6 Nc3")).hasToString("rnbqkb1r/pppppppp/5n2/8/4P3/2N5/PPPP1PPP/R1BQKBNR b KQkq - 2 2");
        assertThat(after("e4 Nf6 Nc3 Nxe4").halfmoveClock()).isZero();
    }

    @Test
    void theHashSeesWhatCountsForRepetition() {
        assertThat(after("Nf3 Nf6 Ng1 Ng8").hash()).isEqualTo(Position.initial().hash());
        assertThat(after("e4 e5 Ke2 Ke7 Ke1 Ke8").hash())
                .isNotEqualTo(after("e4 e5").hash());
        assertThat(after("e3 e5 e4").hash()).isNotEqualTo(after("e4 e5").hash());
        assertThat(after("e4 a6 e5 d5").hash())
                .isNotEqualTo(after("e4 d5 e5 a6").hash());
    }

    @Test
    void theHashIsTheSameInEveryRun() {
        assertThat(Position.initial().hash()).isEqualTo(0x918CDFE2540E4030L);
    }

    @Test
    void mirroringSwapsTheSidesWithTheirRights() {
        assertThat(Fen.parse("4k3/8/8/8/3pP3/8/8/R3K3 b Q e3").mirrored())
                .hasToString("r3k3/8/8/3Pp3/8/8/8/4K3 w q e6 0 1");
    }

    @Test
    void passingGivesUpTheMoveUnlessInCheck() {
        assertThat(Fen.parse("4k3/8/8/8/3pP3/8/8/R3K3 b Q e3").passed())
                .hasToString("4k3/8/8/8/3pP3/8/8/R3K3 w Q - 0 1");
        assertThatThrownBy(after("e4 f6 Qh5")::passed).hasMessage("passing is illegal (the king is in check)");
    }

    @Test
    void attackMapsIncludeDefendedMen() {
        Position position = Position.initial();
        assertThat(position.attacked(Color.WHITE)).isEqualTo(0xFFFF7EL);
        assertThat(position.attacksFrom(Squares.parse("a1"))).isEqualTo(0x0102L);
        assertThat(position.attackers(Squares.parse("f3"), Color.WHITE)).isEqualTo(0x5040L);
    }

    @Test
    void chess960PositionsFollowScharnaglsNumbers() {
        assertThat(Fen.write(Position.chess960(0))).startsWith("bbqnnrkr/").contains(" HFhf ");
        assertThat(Fen.write(Position.chess960(518))).startsWith("rnbqkbnr/");
        assertThat(Fen.write(Position.chess960(959))).startsWith("rkrnnqbb/");
        assertThat(IntStream.range(0, 960).mapToObj(Position::chess960).distinct())
                .hasSize(960);
        assertThatThrownBy(() -> Position.chess960(960)).hasMessageContaining("0 to 959");
    }

    @Test
    void aRookThatShieldsTheKingsTargetCannotCastle() {
        Position position = Fen.parse("4k3/8/8/8/8/8/8/qRK5 w B");
        assertThat(position.legalMoves()).isNotEmpty().noneMatch(position::isCastling);
    }
}
