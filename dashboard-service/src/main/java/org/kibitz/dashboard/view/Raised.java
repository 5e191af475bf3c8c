package org.kibitz.dashboard.view;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Alert;

/** An alert, and its withdrawal if there is one. Not thread-safe. */
final class Raised {
    private final Alert alert;
    private final Instant at;
    private @Nullable Alert withdrawal;
    private Instant withdrawnAt = Instant.MAX;

    Raised(Alert alert, Instant at) {
        this.alert = alert;
        this.at = at;
    }

    Alert alert() {
        return alert;
    }

    Instant at() {
        return at;
    }

    /** Returns false if it had been withdrawn already. */
    boolean withdraw(Alert notice, Instant time) {
        if (withdrawal != null) {
            return false;
        }
        withdrawal = notice;
        withdrawnAt = time;
        return true;
    }

    /** The alert as it was then; null before it was raised. */
    @Nullable
    Alert asOf(Instant time) {
        if (at.isAfter(time)) {
            return null;
        }
        return withdrawnAt.isAfter(time) ? alert : withdrawal;
    }

    boolean stands(Instant time) {
        return !at.isAfter(time) && withdrawnAt.isAfter(time);
    }
}
