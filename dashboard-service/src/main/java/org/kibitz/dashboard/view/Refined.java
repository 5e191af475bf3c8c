package org.kibitz.dashboard.view;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A move's deep result, from some time on. */
record Refined(Instant at, long nodes, @Nullable Refined shallower) {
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
