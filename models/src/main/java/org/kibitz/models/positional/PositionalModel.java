package org.kibitz.models.positional;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.kibitz.chess.Color;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.models.ModelFiles;
import org.kibitz.models.StoredModel;
import org.kibitz.models.trees.Forest;

/**
 * Says who is likelier to win a level position if it is not drawn, and why. It was trained on level positions alone, and
 * means nothing where one side is clearly better. Immutable, with no native code.
 */
public final class PositionalModel {
    public static final String NAME = "positional";
    public static final int FORMAT = 1;
    public static final String BOARD = "board";
    public static final String WITH_TURN = "with-turn";
    /** What the paper adds to a score for the predicted winner. */
    public static final int ADJUSTMENT_CP = 10;

    private static final int REASONS = 3;
    private static final List<PositionalFeature> TRAITS = List.of(PositionalFeature.values());

    private final Forest board;
    private final Forest withTurn;

    /**
     * @param whiteWins from 0 to 1
     * @param reasons the weightiest first; fewer than three where the sides hardly differ
     */
    public record Assessment(double whiteWins, List<Reason> reasons) {}

    /**
     * @param feature a {@link PositionalFeature#key()}
     * @param text such as "Black's pieces reach 11 more squares"
     * @param weight how much lower {@code whiteWins} would be with the sides even in this, so positive if it favours White
     */
    public record Reason(String feature, String text, double weight) {}

    /** A move, and an engine's score for it from White's view. */
    public record Candidate(Move move, int cp) {}

    /** A candidate, with its adjusted score from White's view and the chance after it. */
    public record Ranked(Move move, int cp, int adjustedCp, double whiteWins) {}

    private record Effect(PositionalFeature trait, double weight) {}

    private PositionalModel(Forest board, Forest withTurn) {
        this.board = board;
        this.withTurn = withTurn;
    }

    /** @throws org.kibitz.models.ModelException if a file is missing or damaged */
    public static PositionalModel load(ModelFiles files) {
        StoredModel trees = new StoredModel(files, NAME, FORMAT, Balance.INPUTS);
        return new PositionalModel(
                trees.forest(BOARD, Balance.INPUTS), trees.forest(WITH_TURN, Balance.INPUTS_WITH_TURN));
    }

    /** {@link #whiteWins} with its reasons. */
    public Assessment assess(Position position) {
        Balance balance = new Balance(position);
        float[] white = balance.row(Color.WHITE);
        float[] black = balance.row(Color.BLACK);
        double odds = board.predict(white);
        double against = board.predict(black);
        double[] oddsChanges = changesIfEven(white);
        double[] againstChanges = changesIfEven(black);
        double whiteWins = chance(odds, against);
        List<Effect> effects = new ArrayList<>();
        for (PositionalFeature trait : TRAITS) {
            int i = trait.ordinal();
            double weight =
                    !isReason(i, white) ? 0 : whiteWins - chance(odds + oddsChanges[i], against + againstChanges[i]);
            if (rounded(weight) != 0) {
                effects.add(new Effect(trait, weight));
            }
        }
        effects.sort(Comparator.comparingDouble(effect -> -Math.abs(effect.weight())));
        return new Assessment(
                rounded(whiteWins),
                effects.stream()
                        .limit(REASONS)
                        .map(effect -> reason(effect, (int) white[effect.trait().ordinal()]))
                        .toList());
    }

    /** From the board alone: whose turn it is makes no difference, and swapping the colours gives the rest of 1. */
    public double whiteWins(Position position) {
        Balance balance = new Balance(position);
        return rounded(chance(board.predict(balance.row(Color.WHITE)), board.predict(balance.row(Color.BLACK))));
    }

    /**
     * For a game between two engines, where the one that has just moved calls the position level. That alone tells
     * against it, since an engine that is going to lose is often the last to see it. So this chance swings towards the
     * side to move, and is wrong for a position that a third party has found level.
     */
    public double whiteWinsIfMoverCallsItLevel(Position position) {
        Balance balance = new Balance(position);
        return rounded(chance(
                withTurn.predict(balance.rowWithTurn(Color.WHITE)),
                withTurn.predict(balance.rowWithTurn(Color.BLACK))));
    }

    /**
     * The candidates, best first for the side to move, once each score has moved a tenth of a pawn towards the winner
     * predicted after the move. Only moves less than 0.2 apart can change places.
     *
     * @throws org.kibitz.chess.MoveException if a move is illegal
     */
    public List<Ranked> rank(Position position, List<Candidate> candidates) {
        Comparator<Ranked> forBlack =
                Comparator.comparingInt(Ranked::adjustedCp).thenComparingInt(Ranked::cp);
        return candidates.stream()
                .map(candidate -> {
                    double whiteWins = whiteWins(position.play(candidate.move()));
                    int adjustment = ADJUSTMENT_CP * (int) Math.signum(whiteWins - 0.5);
                    return new Ranked(candidate.move(), candidate.cp(), candidate.cp() + adjustment, whiteWins);
                })
                .sorted(position.turn() == Color.WHITE ? forBlack.reversed() : forBlack)
                .toList();
    }

    /** For each trait with a lead, how the forest's score would change without that lead. */
    private double[] changesIfEven(float[] row) {
        float[] even = row.clone();
        for (int i = 0; i < TRAITS.size(); i++) {
            if (isReason(i, row)) {
                even[i] = 0;
            }
        }
        return board.changes(row, even);
    }

    /** A trait that can count either way is none, since its words would not say whom it favours. */
    private static boolean isReason(int trait, float[] row) {
        return row[trait] != 0 && TRAITS.get(trait).sense() != 0;
    }

    private static Reason reason(Effect effect, int lead) {
        String text = effect.trait().words(lead > 0 ? Color.WHITE : Color.BLACK, Math.abs(lead));
        return new Reason(effect.trait().key(), text, rounded(effect.weight()));
    }

    /** From a forest's log odds for each side. */
    private static double chance(double white, double black) {
        return 1 / (1 + StrictMath.exp((black - white) / 2));
    }

    private static double rounded(double chance) {
        return Math.rint(chance * 10_000) / 10_000;
    }
}
