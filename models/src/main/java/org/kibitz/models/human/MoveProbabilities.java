package org.kibitz.models.human;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Move;

/** The chance that a person of one level plays each legal move. Immutable. */
public final class MoveProbabilities {
    /** The seconds left at which {@link SearchInput#TIME_TROUBLE} is a half. */
    private static final double SHORT_OF_TIME = 20;

    /** No search is sure enough to put the chance of a mistake nearer to 0 or 1. */
    private static final double LEAST_CHANCE = 1e-4;

    private final ScoredMoves scores;
    private final double level;
    private final Conditions conditions;
    private final @Nullable SearchedMoves searched;
    private final double[] logChances;
    private final double[] chances;

    /** A move and its chance. */
    public record Choice(Move move, double probability) {}

    MoveProbabilities(
            ScoredMoves scores,
            double level,
            Conditions conditions,
            double[] logits,
            @Nullable SearchedMoves searched) {
        this.scores = scores;
        this.level = level;
        this.conditions = conditions;
        this.searched = searched;
        double most = Double.NEGATIVE_INFINITY;
        for (double logit : logits) {
            most = Math.max(most, logit);
        }
        chances = new double[logits.length];
        double total = 0;
        for (int i = 0; i < logits.length; i++) {
            chances[i] = StrictMath.exp(logits[i] - most);
            total += chances[i];
        }
        double logTotal = most + StrictMath.log(total);
        logChances = new double[logits.length];
        for (int i = 0; i < logits.length; i++) {
            chances[i] /= total;
            logChances[i] = logits[i] - logTotal;
        }
    }

    /** @throws IllegalArgumentException if the move is not legal here */
    public double probability(Move move) {
        return chances[scores.indexOf(move)];
    }

    /** The chance that the move played is one of these. */
    public double probabilityOfAny(Predicate<Move> wanted) {
        double sum = 0;
        for (int i = 0; i < chances.length; i++) {
            sum += wanted.test(scores.moves().get(i)) ? chances[i] : 0;
        }
        return sum;
    }

    /** The natural logarithm of a legal move's chance. */
    public double logLikelihood(Move move) {
        return logChances[scores.indexOf(move)];
    }

    /** At most this many moves, the likeliest first. */
    public List<Choice> likeliest(int count) {
        return IntStream.range(0, chances.length)
                .mapToObj(i -> new Choice(scores.moves().get(i), chances[i]))
                .sorted(Comparator.comparingDouble(Choice::probability).reversed())
                .limit(count)
                .toList();
    }

    /** How hard the choice is, in nats: 0 for a forced move. */
    public double entropy() {
        double entropy = 0;
        for (int i = 0; i < chances.length; i++) {
            entropy -= chances[i] * logChances[i];
        }
        return entropy;
    }

    /**
     * The calibrated chance that the move played loses 10 points of win percent or more. It is 0 for a forced move.
     *
     * @param clockMs the mover's, if known
     */
    public double mistakeChance(@Nullable Long clockMs) {
        if (chances.length == 1) {
            return 0;
        }
        return sigmoid(mistakeLogit() + scores.model.mistake.apply(mistakeInputs(clockMs))[0]);
    }

    /** The logit of that chance before calibration: over all moves but the search's, each one's chance times its risk. */
    public double mistakeLogit() {
        int best = searched == null ? -1 : scores.indexOf(searched.best());
        double onlyMove = searched == null || searched.gap() == null ? 0 : onlyMoveChance(searched.gap());
        double sum = 0;
        for (int i = 0; i < chances.length; i++) {
            double risk = onlyMove + (1 - onlyMove) * sigmoid(scores.mistakeLogit(i, level));
            sum += i == best ? 0 : chances[i] * risk;
        }
        double chance = LEAST_CHANCE + (1 - 2 * LEAST_CHANCE) * sum;
        return StrictMath.log(chance / (1 - chance));
    }

    /** The {@link SearchInput}s of the network that calibrates the chance of a mistake. */
    public double[] mistakeInputs(@Nullable Long clockMs) {
        double[] inputs = searchInputs(searched);
        inputs[SearchInput.MISTAKE_LOGIT.ordinal()] = (mistakeLogit() + 3) / 2;
        if (clockMs != null) {
            inputs[SearchInput.CLOCK_KNOWN.ordinal()] = 1;
            inputs[SearchInput.TIME_TROUBLE.ordinal()] =
                    SHORT_OF_TIME / (SHORT_OF_TIME + Math.max(0, clockMs) / 1000.0);
        }
        return inputs;
    }

    /** The {@link SearchInput}s of the network that weighs a search's moves. */
    public double[] searchInputs(@Nullable SearchedMoves found) {
        double[] inputs = new double[SearchInput.COUNT];
        inputs[SearchInput.LEVEL.ordinal()] = MoveOutput.standardised(level);
        inputs[SearchInput.HASTE.ordinal()] = conditions.haste();
        inputs[SearchInput.ENTROPY.ordinal()] = entropy() - 1.5;
        if (found == null) {
            return inputs;
        }
        int best = scores.indexOf(found.best());
        inputs[SearchInput.SEARCHED.ordinal()] = 1;
        inputs[SearchInput.WIN_PERCENT.ordinal()] = (found.winPercent() - 50) / 25;
        inputs[SearchInput.IMBALANCE.ordinal()] = Math.abs(found.winPercent() - 50) / 25;
        inputs[SearchInput.BEST_LOG_CHANCE.ordinal()] = Math.max(-8, logChances[best]) / 2;
        inputs[SearchInput.BEST_CHANCE.ordinal()] = 2 * chances[best];
        inputs[SearchInput.BEST_MISTAKE_LOGIT.ordinal()] = (Math.max(-8, scores.mistakeLogit(best, level)) + 4) / 2;
        if (found.gap() != null) {
            inputs[SearchInput.GAP.ordinal()] = StrictMath.log1p(Math.max(0, found.gap())) / 2;
            inputs[SearchInput.GAP_IS_A_MISTAKE.ordinal()] = onlyMoveChance(found.gap());
        }
        if (found.second() != null) {
            inputs[SearchInput.SECOND_KNOWN.ordinal()] = 1;
            inputs[SearchInput.SECOND_LOG_CHANCE.ordinal()] = Math.max(-8, logLikelihood(found.second())) / 2;
        }
        return inputs;
    }

    MoveProbabilities given(SearchedMoves found) {
        double[] outputs = scores.model.search.apply(searchInputs(found));
        double[] logits = new double[chances.length];
        for (int i = 0; i < logits.length; i++) {
            logits[i] = logChances[i] * (1 + outputs[2] / 4);
        }
        logits[scores.indexOf(found.best())] += outputs[0];
        if (found.second() != null) {
            logits[scores.indexOf(found.second())] += outputs[1];
        }
        return new MoveProbabilities(scores, level, conditions, logits, found);
    }

    /** Roughly the chance that a deep search finds every move but the probe's a mistake. */
    private static double onlyMoveChance(double gap) {
        return 0.9 * sigmoid((gap - 14) / 3);
    }

    private static double sigmoid(double logit) {
        return 1 / (1 + StrictMath.exp(-logit));
    }
}
