package org.kibitz.dashboard.view;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.archive.Verdict;

/** A move's deep result from some time on, linked to the one that it replaced. */
record DeepResult(
        Instant at,
        long rank,
        boolean reviewed,
        Verdict verdict,
        @Nullable DeepResult shallower) {
    /** Whether this result or one that it replaced is the review's. */
    boolean includesReview() {
        return reviewed || (shallower != null && shallower.includesReview());
    }

    /** The deepest that was known then. */
    @Nullable
    DeepResult asOf(Instant time) {
        DeepResult known = this;
        while (known != null && known.at.isAfter(time)) {
            known = known.shallower;
        }
        return known;
    }
}
