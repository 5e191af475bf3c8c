package org.kibitz.models.positional;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.kibitz.chess.Color;
import org.kibitz.chess.Fen;
import org.kibitz.chess.Move;
import org.kibitz.chess.MoveException;
import org.kibitz.chess.Position;
import org.kibitz.models.ModelFiles;
import org.kibitz.models.positional.PositionalModel.Assessment;
import org.kibitz.models.positional.PositionalModel.Candidate;
import org.kibitz.models.positional.PositionalModel.Ranked;
import org.kibitz.models.positional.PositionalModel.Reason;

class PositionalModelTest {
    private static final PositionalModel MODEL = PositionalModel.load(ModelFiles.shipped());
    private static final Position MIDDLEGAME =
            Fen.parse("r1bq1rk1/pp2bppp/2n1pn2/8/2BP4/2N2N2/PP3PPP/R1BQ1RK1 w - - 0 10");

    @Test
    void aSymmetricBoardIsEvenForNoReason() {
        assertThat(MODEL.assess(Position.initial())).isEqualTo(new Assessment(0.5, List.of()));
    }

    @Test
    void onlyTheChanceThatAsksForItDependsOnTheTurn() {
        assertThat(MODEL.assess(MIDDLEGAME.passed())).isEqualTo(MODEL.assess(MIDDLEGAME));
        assertThat(MODEL.whiteWinsIfMoverCallsItLevel(MIDDLEGAME))
                .isGreaterThan(MODEL.whiteWinsIfMoverCallsItLevel(MIDDLEGAME.passed()));
    }

    @Test
    void swappingTheColoursSwapsTheChance() {
        for (Position position : game()) {
            assertThat(MODEL.assess(position).whiteWins())
                    .isEqualTo(MODEL.whiteWins(position))
                    .isCloseTo(1 - MODEL.whiteWins(position.mirrored()), within(2e-4));
        }
    }

    @Test
    void reasonsAreTrueOfTheBoardAndPointTheRightWay() {
        assertThat(MODEL.assess(MIDDLEGAME).reasons()).hasSize(3);
        for (Position position : game()) {
            List<Reason> reasons = MODEL.assess(position).reasons();
            assertThat(reasons).isSortedAccordingTo(Comparator.comparingDouble(reason -> -Math.abs(reason.weight())));
            for (Reason reason : reasons) {
                PositionalFeature trait =
                        PositionalFeature.valueOf(reason.feature().toUpperCase(Locale.ROOT));
                int lead = count(position, Color.WHITE, trait) - count(position, Color.BLACK, trait);
                assertThat(reason.text()).isEqualTo(trait.words(lead > 0 ? Color.WHITE : Color.BLACK, Math.abs(lead)));
                assertThat(reason.weight() * lead * trait.sense()).isPositive();
            }
        }
    }

    @Test
    void aLeadIsPutInWords() {
        assertThat(PositionalFeature.SQUARES.words(Color.BLACK, 11)).isEqualTo("Black's pieces reach 11 more squares");
        assertThat(PositionalFeature.ISOLATED.words(Color.WHITE, 1)).isEqualTo("White has 1 more isolated pawn");
    }

    @Test
    void traitsAreThoseCountedByHand() {
        // Nd5 is an outpost; c4 and e4 defend it and stand on Bd3's colour, where c5 and e5 fix them. a5 is passed.
        Position position = Fen.parse("3r2k1/5ppp/3p4/P1pNp3/2P1P3/3B4/6PP/5RK1 w - - 0 1");
        assertThat(count(position, Color.WHITE, PositionalFeature.OUTPOSTS)).isEqualTo(1);
        assertThat(count(position, Color.WHITE, PositionalFeature.BAD_BISHOP)).isEqualTo(2);
        assertThat(count(position, Color.WHITE, PositionalFeature.PASSERS)).isEqualTo(1);
        assertThat(count(position, Color.WHITE, PositionalFeature.PASSER_ADVANCE))
                .isEqualTo(3);
        assertThat(count(position, Color.WHITE, PositionalFeature.ROOKS_ON_OPEN_FILES))
                .isEqualTo(1);
        assertThat(count(position, Color.WHITE, PositionalFeature.TARGETS)).isEqualTo(1);
        assertThat(count(position, Color.WHITE, PositionalFeature.SAFE_CHECKS)).isEqualTo(1);
        assertThat(count(position, Color.WHITE, PositionalFeature.KING_SHIELD)).isEqualTo(2);
        assertThat(count(position, Color.BLACK, PositionalFeature.KING_SHIELD)).isEqualTo(3);
        assertThat(count(position, Color.BLACK, PositionalFeature.BACKWARD)).isEqualTo(1);
        assertThat(count(position, Color.BLACK, PositionalFeature.LOOSE)).isEqualTo(1);
    }

    @Test
    void theAdjustmentReordersOnlyNearEqualMoves() {
        Position position = game().stream()
                .filter(each ->
                        each.turn() == Color.WHITE && !favouring(each, 1).isEmpty())
                .filter(each -> !favouring(each, -1).isEmpty())
                .findFirst()
                .orElseThrow();
        Move good = favouring(position, 1).get(0);
        Move bad = favouring(position, -1).get(0);
        assertThat(MODEL.rank(position, List.of(new Candidate(bad, 19), new Candidate(good, 0))))
                .extracting(Ranked::adjustedCp)
                .containsExactly(10, 9);
        assertThat(MODEL.rank(position, List.of(new Candidate(good, 0), new Candidate(bad, 20))))
                .extracting(Ranked::move)
                .containsExactly(bad, good);
        assertThat(MODEL.rank(
                        position.mirrored(),
                        List.of(new Candidate(mirrored(bad), -19), new Candidate(mirrored(good), 0))))
                .extracting(Ranked::adjustedCp)
                .containsExactly(-10, -9);
        assertThatThrownBy(() -> MODEL.rank(Position.initial(), List.of(new Candidate(new Move(0, 63), 0))))
                .isInstanceOf(MoveException.class);
    }

    private static List<Move> favouring(Position position, int side) {
        return position.legalMoves().stream()
                .filter(move -> (MODEL.whiteWins(position.play(move)) - 0.5) * side > 0.001)
                .toList();
    }

    private static Move mirrored(Move move) {
        return new Move(move.from() ^ 56, move.to() ^ 56, move.promotion());
    }

    private static int count(Position position, Color side, PositionalFeature trait) {
        return FeatureCounter.of(position, side)[trait.ordinal()];
    }

    private static List<Position> game() {
        Random random = new Random(1);
        List<Position> game = new ArrayList<>();
        for (Position position = Position.initial();
                game.size() < 120 && !position.legalMoves().isEmpty(); ) {
            game.add(position);
            List<Move> moves = position.legalMoves();
            position = position.play(moves.get(random.nextInt(moves.size())));
        }
        return game;
    }
}
