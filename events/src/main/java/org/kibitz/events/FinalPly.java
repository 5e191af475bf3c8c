package org.kibitz.events;

import org.jspecify.annotations.Nullable;

/** The last ply of a finished game, of which nothing is left to predict. */
public final class FinalPly {
    private FinalPly() {}

    /** The record with its scores and verdicts, but no chances, likelier winner, next move, think time or clock outlook. */
    public static PlyRecord of(PlyRecord record) {
        Timing timing = record.timing() == null
                ? null
                : new Timing(null, record.timing().percentile());
        Eval eval = record.eval() == null ? null : record.eval().withoutChances();
        return record.withParts(record.features(), eval, timing, record.rating())
                .withDeep(withoutChances(record.deep()));
    }

    private static @Nullable Deep withoutChances(@Nullable Deep deep) {
        return deep == null ? null : deep.judged(deep.judgement(), deep.accuracy(), deep.loss(), null);
    }
}
