package org.kibitz.rating;

import java.util.function.ToDoubleFunction;
import org.kibitz.events.Side;
import org.kibitz.models.trees.inputs.Tempo;

/** What an estimate is a weighted sum of. Those named {@code BOTH} read the opponent's moves too. */
public enum Term {
    ONE,
    BULLET,
    BLITZ,
    SLOW,
    UNTIMED,
    OWN_SCORE,
    OWN_SCORE_IF_UNJUDGED,
    OWN_SCORE_IF_UNTIMED,
    OWN_FIDE_SCORE,
    OWN_JUDGED,
    OWN_LOSS,
    OWN_BLUNDERS,
    OWN_BEST,
    OWN_OPEN,
    OWN_OPEN_LOSS,
    OWN_CLEAR,
    OWN_CLEAR_FOUND,
    BOTH_SCORE,
    BOTH_SCORE_IF_UNJUDGED,
    BOTH_SCORE_IF_UNTIMED,
    BOTH_FIDE_SCORE,
    BOTH_JUDGED,
    BOTH_LOSS,
    BOTH_BLUNDERS,
    BOTH_BEST,
    BOTH_OPEN,
    BOTH_OPEN_LOSS,
    BOTH_CLEAR,
    BOTH_CLEAR_FOUND;

    /** The engine's terms are counted from these usual figures, so that each is near zero for an average player. */
    private static final double USUAL_LOSS = 1.3;

    private static final double USUAL_BLUNDERS = 0.07;
    private static final double USUAL_BEST = 0.38;
    private static final double USUAL_OPEN = 0.7;
    private static final double USUAL_CLEAR = 0.15;
    private static final double USUAL_FOUND = 0.65;

    /** Every term's value for one player, in order. */
    public static double[] all(Evidence evidence, Side side) {
        double[] terms = new double[BOTH_CLEAR_FOUND.ordinal() + 1];
        Tempo tempo = evidence.tempo();
        terms[ONE.ordinal()] = 1;
        if (tempo != null) {
            Term speed = switch (tempo) {
                case BULLET -> BULLET;
                case BLITZ -> BLITZ;
                case RAPID, CLASSICAL -> SLOW;
            };
            terms[speed.ordinal()] = 1;
        }
        terms[UNTIMED.ordinal()] = evidence.untimedShare();
        Tallies own = evidence.of(side);
        Tallies other = evidence.of(side.opposite());
        pool(own, Tallies.NONE, Evidence.PRIOR_MOVES, evidence, terms, OWN_SCORE);
        pool(own, other, 2 * Evidence.PRIOR_MOVES, evidence, terms, BOTH_SCORE);
        return terms;
    }

    private static void pool(Tallies a, Tallies b, int prior, Evidence evidence, double[] terms, Term first) {
        ToDoubleFunction<Tally> sum = tally -> a.sum(tally) + b.sum(tally);
        double score = (a.value() + b.value()) / (prior + a.weight() + b.weight());
        double moves = 2 * prior + sum.applyAsDouble(Tally.MOVES);
        double judged = sum.applyAsDouble(Tally.JUDGED);
        double open = sum.applyAsDouble(Tally.OPEN);
        double clear = sum.applyAsDouble(Tally.CLEAR);
        double[] pooled = {
            score,
            score * evidence.unjudgedShare(),
            score * evidence.untimedShare(),
            sum.applyAsDouble(Tally.FIDE_VALUE) / (prior + sum.applyAsDouble(Tally.FIDE_WEIGHT)),
            judged / moves,
            (sum.applyAsDouble(Tally.LOSS) - USUAL_LOSS * judged) / moves,
            (sum.applyAsDouble(Tally.BLUNDERS) - USUAL_BLUNDERS * judged) / moves,
            (sum.applyAsDouble(Tally.BEST) - USUAL_BEST * judged) / moves,
            (open - USUAL_OPEN * judged) / moves,
            (sum.applyAsDouble(Tally.OPEN_LOSS) - USUAL_LOSS * open) / moves,
            (clear - USUAL_CLEAR * judged) / moves,
            (sum.applyAsDouble(Tally.CLEAR_FOUND) - USUAL_FOUND * clear) / moves
        };
        System.arraycopy(pooled, 0, terms, first.ordinal(), pooled.length);
    }
}
