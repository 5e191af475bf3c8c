package org.kibitz.dashboard.view;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.disk.Packer;
import org.kibitz.events.Deep;

/** A move's deep result, from some time on. */
record Refined(
        Instant at,
        long nodes,
        boolean reviewed,
        Verdict verdict,
        @Nullable Refined shallower) {
    static Refined of(Instant at, Deep deep, @Nullable Refined shallower) {
        return new Refined(at, deep.nodes(), deep.reviewed(), Verdict.of(deep), shallower);
    }

    /** @param seq the move's */
    Packer pack(long seq) {
        return verdict.pack(new Packer().number(seq).number(nodes).flag(reviewed));
    }

    long rank() {
        return Deep.rank(nodes, reviewed);
    }

    /** Whether this result or one that it replaced is the review's. */
    boolean includesReview() {
        return reviewed || (shallower != null && shallower.includesReview());
    }

    /** The deepest that was known then. */
    @Nullable
    Refined asOf(Instant time) {
        Refined known = this;
        while (known != null && known.at.isAfter(time)) {
            known = known.shallower;
        }
        return known;
    }
}
