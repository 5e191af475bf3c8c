package org.kibitz.dashboard.rules;

import java.time.Duration;
import org.kibitz.http.AccessLevel;

/**
 * Who is looking.
 *
 * @param delay what they asked for; a source's minimum delay can make it longer
 */
public record Viewer(Duration delay, AccessLevel level) {
    public static final Viewer PUBLIC = new Viewer(Duration.ZERO, AccessLevel.READ);

    /** Whether they hold the operator's token. */
    public boolean operator() {
        return level == AccessLevel.OPERATOR;
    }

    /** An alert about a source quotes its raw errors, so it needs what the list of sources needs. */
    public boolean seesSources() {
        return level.covers(AccessLevel.WRITE);
    }
}
