package org.kibitz.eval.outcome;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Color;
import org.kibitz.chess.Position;
import org.kibitz.chess.Role;
import org.kibitz.events.BadJsonException;
import org.kibitz.events.Clocks;
import org.kibitz.events.Eval;
import org.kibitz.events.Json;
import org.kibitz.events.Platform;
import org.kibitz.models.ModelException;
import org.kibitz.models.ModelFiles;

/** The chances of a win, a draw and a loss between humans: a logistic regression on the {@link RegressionTerms}. Immutable. */
public final class OutcomeModel {
    public static final String NAME = "outcome";
    public static final String FILE = "weights.json";
    public static final int FORMAT = 2;

    private static final int PARTS = 10_000;
    private static final int LEAD_STEP = 8;

    /** What a clear lead adds at least to the gap between the sides' chances; more than having the move is worth. */
    private static final double LEAST_EDGE = 0.05;

    private final double[] engine;
    private final double[] classifier;

    /** A weight for each term, for an engine's or an exact score and for the classifier's, which deserves less trust. */
    public record Weights(List<Double> engine, List<Double> classifier) {}

    /** @throws ModelException if the weights do not fit the terms */
    public OutcomeModel(Weights weights) {
        engine = checked(weights.engine());
        classifier = checked(weights.classifier());
    }

    /** @throws ModelException if the model cannot be used */
    public static OutcomeModel load(ModelFiles files) {
        if (!RegressionTerms.NAMES.equals(files.card(NAME, FORMAT).features())) {
            throw new ModelException("The outcome model was trained on other inputs. Run 'kibitz train outcome'.");
        }
        try (InputStream in = files.open(NAME, FILE)) {
            return new OutcomeModel(Json.read(in.readAllBytes(), Weights.class));
        } catch (IOException | BadJsonException e) {
            throw new ModelException("Cannot read the outcome model's " + FILE + ": " + e.getMessage(), e);
        }
    }

    /** The chances of White, a draw and Black, in that order, before the rules have their say. */
    public static double[] chances(double[] weights, float[] terms) {
        double lean = 0;
        double calm = 0;
        for (int i = 0; i < RegressionTerms.LEANING; i++) {
            lean += weights[i] * terms[i];
        }
        for (int i = RegressionTerms.LEANING; i < terms.length; i++) {
            calm += weights[i] * terms[i];
        }
        double top = Math.max(Math.abs(lean), calm);
        double white = StrictMath.exp(lean - top);
        double draw = StrictMath.exp(calm - top);
        double black = StrictMath.exp(-lean - top);
        double sum = white + black + draw;
        return new double[] {white / sum, draw / sum, black / sum};
    }

    /** A draw that can be claimed, by repetition or the fifty-move rule, counts as drawn unless the move was mate. */
    public Eval.Outcome predict(OutcomeContext situation, boolean claimable) {
        return claimable && !situation.position().isCheckmate() ? new Eval.Outcome(0, 1, 0) : predict(situation);
    }

    /** To four decimals. */
    public Eval.Outcome predict(OutcomeContext situation) {
        Position position = situation.position();
        if (situation.tier() == Eval.Tier.EXACT) {
            if (position.isCheckmate()) {
                return position.turn() == Color.WHITE ? new Eval.Outcome(0, 0, 1) : new Eval.Outcome(1, 0, 0);
            }
            if (position.isStalemate() || position.isInsufficientMaterial() || comesTooLate(situation)) {
                return new Eval.Outcome(0, 1, 0);
            }
        }
        double[] chances = noWorseThanWithLess(settled(situation));
        long white = share(chances[0], position, Color.WHITE);
        long black = Math.min(PARTS - white, share(chances[2], position, Color.BLACK));
        return new Eval.Outcome(
                (double) white / PARTS, (double) (PARTS - white - black) / PARTS, (double) black / PARTS);
    }

    /**
     * Leaves out leads that last for one ply: a capture that is about to be answered, which an engine's score has counted
     * already, and the time that White gets at a control a move before Black does.
     */
    private static OutcomeContext settled(OutcomeContext at) {
        Position position = at.position();
        Clocks clocks = at.clocks();
        if (clocks != null
                && position.turn() == Color.BLACK
                && Integer.valueOf(1).equals(clocks.movesToControl())) {
            clocks = new Clocks(null, null, clocks.baseMs(), clocks.incrementMs(), null, clocks.inferred());
        }
        // Online, the forecasts are no better for assuming the recapture.
        Platform platform = at.listed() == null ? null : at.listed().platform();
        boolean online = platform != null && platform != Platform.BOARD;
        boolean mayRecapture = !online && at.tier() == Eval.Tier.QUICK && position.halfmoveClock() == 0;
        return new OutcomeContext(
                mayRecapture ? Recaptures.playedOut(position) : position,
                at.tier(),
                at.winPercent(),
                at.mate(),
                at.listed(),
                clocks,
                at.mistakeChance());
    }

    /**
     * Where a score says little that the material does not, as in beginners' bullet, the fit can slope the wrong way. So
     * the side that is ahead gets the best of its own score and of smaller leads, in steps. From a clear lead on, that
     * includes a level score with level material: only ratings and clocks can make the other side the favourite.
     */
    private double[] noWorseThanWithLess(OutcomeContext at) {
        double[] weights = at.tier() == Eval.Tier.CLASSIFIER ? classifier : engine;
        double[] best = chances(weights, RegressionTerms.of(at));
        double side = Math.signum(at.winPercent() - 50);
        for (int lead = 0; lead < Math.abs(at.winPercent() - 50); lead += LEAD_STEP) {

            double[] other = chances(weights, RegressionTerms.of(at.withScore(50 + side * lead)));
            if (side * (other[0] - other[2]) > side * (best[0] - best[2])) {
                best = other;
            }
        }
        if (Math.abs(at.winPercent() - 50) >= LEAD_STEP) {

            double[] other = chances(weights, RegressionTerms.withLevelMaterial(at.withScore(50)));
            double floor = side * (other[0] - other[2]) + LEAST_EDGE;
            double lacking = Math.min(floor - side * (best[0] - best[2]), 2 * best[side > 0 ? 2 : 0]);
            if (lacking > 0) {
                best = new double[] {best[0] + side * lacking / 2, best[1], best[2] - side * lacking / 2};
            }
        }
        return best;
    }

    /** Whether the fifty-move rule ends a pawnless ending before its quickest mate. */
    private static boolean comesTooLate(OutcomeContext at) {
        Position position = at.position();
        Integer mate = at.mate();
        if (mate == null || position.pieces(Role.PAWN) != 0) {
            return false;
        }
        boolean winnerMoves = (mate > 0) == (position.turn() == Color.WHITE);
        return position.halfmoveClock() + 2 * Math.abs(mate) - (winnerMoves ? 1 : 0) > 100;
    }

    /** A bare king cannot win, even on time. */
    private static long share(double chance, Position position, Color side) {
        return Long.bitCount(position.pieces(side)) == 1 ? 0 : Math.round(chance * PARTS);
    }

    private static double[] checked(@Nullable List<Double> weights) {
        if (weights == null
                || weights.size() != RegressionTerms.NAMES.size()
                || weights.stream().anyMatch(weight -> Objects.isNull(weight) || !Double.isFinite(weight))) {
            throw new ModelException(
                    "The outcome model needs two lists of " + RegressionTerms.NAMES.size() + " weights.");
        }
        return weights.stream().mapToDouble(Double::doubleValue).toArray();
    }
}
