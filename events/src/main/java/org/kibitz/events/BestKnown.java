package org.kibitz.events;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Eval.Judgement;
import org.kibitz.events.Eval.Outcome;

/**
 * The most reliable values that a ply record has. The score, the best move, the line and the chances all come from one
 * source, so they never disagree. Scores are from White's view.
 *
 * @param depth in plies; null where no engine was used
 * @param cp null where there is a mate
 * @param bestMove UCI, for the side now to move
 * @param bestLine SAN, starting with the best move; empty unless a deep result gave it
 * @param judgement of the move that led here; null for a sound move, and for one that was not judged
 * @param loss null where the move was not judged
 */
public record BestKnown(
        Source source,
        @Nullable Integer depth,
        @Nullable Integer cp,
        @Nullable Integer mate,
        double winPercent,
        @Nullable Outcome outcome,
        @Nullable String bestMove,
        List<String> bestLine,
        @Nullable Judgement judgement,
        @Nullable Double loss,
        @Nullable Double accuracy) {

    /** Where the score came from. */
    public enum Source {
        CLASSIFIER,
        QUICK,
        DEEP,
        EXACT
    }

    private record Verdict(
            @Nullable Judgement judgement,
            @Nullable Double loss,
            @Nullable Double accuracy) {
        static final Verdict NONE = new Verdict(null, null, null);
    }

    /** The score is an exact one, else the deep one, else the first. Null if the record has none. */
    public static @Nullable BestKnown of(PlyRecord record) {
        Eval eval = record.eval();
        Deep deep = record.deep();
        boolean onlyEvalIsExact = eval != null && eval.tier() == Eval.Tier.EXACT && (deep == null || deep.nodes() > 0);
        if (deep != null && !onlyEvalIsExact) {
            return of(deep, verdict(record));
        }
        return eval == null ? null : of(eval, verdict(record));
    }

    /** A deep result that judged the move overrules the first verdict, also by finding no fault. */
    private static Verdict verdict(PlyRecord record) {
        Eval eval = record.eval();
        Deep deep = record.deep();
        if (record.resultSignal()) {
            return Verdict.NONE;
        }
        if (deep != null && deep.loss() != null) {
            return new Verdict(deep.judgement(), deep.loss(), deep.accuracy());
        }
        // Stored records can hold a judgement by the classifier, which no search has checked.
        return eval == null || eval.tier() == Eval.Tier.CLASSIFIER
                ? Verdict.NONE
                : new Verdict(eval.judgement(), eval.loss(), eval.accuracy());
    }

    private static BestKnown of(Deep deep, Verdict verdict) {
        boolean exact = deep.nodes() == 0;
        return new BestKnown(
                exact ? Source.EXACT : Source.DEEP,
                exact ? null : deep.depth(),
                deep.cp(),
                deep.mate(),
                deep.winPercent(),
                deep.outcome(),
                deep.bestMove(),
                deep.lines().isEmpty() ? List.of() : deep.lines().get(0).san(),
                verdict.judgement(),
                verdict.loss(),
                verdict.accuracy());
    }

    private static BestKnown of(Eval eval, Verdict verdict) {
        Source source = switch (eval.tier()) {
            case CLASSIFIER -> Source.CLASSIFIER;
            case QUICK -> Source.QUICK;
            case EXACT -> Source.EXACT;
        };
        return new BestKnown(
                source,
                eval.search() == null ? null : eval.search().depth(),
                eval.cp(),
                eval.mate(),
                eval.winPercent(),
                eval.outcome(),
                eval.bestMove(),
                List.of(),
                verdict.judgement(),
                verdict.loss(),
                verdict.accuracy());
    }
}
