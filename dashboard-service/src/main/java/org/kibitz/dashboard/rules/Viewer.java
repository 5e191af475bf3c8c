package org.kibitz.dashboard.rules;

import java.time.Duration;
import org.kibitz.dashboard.access.Level;

/**
 * Who is looking.
 *
 * @param delay what they asked for; a source's least delay can make it longer
 */
public record Viewer(Duration delay, Level level) {
    public static final Viewer PUBLIC = new Viewer(Duration.ZERO, Level.READ);

    /** Whether they hold the operator's token. */
    public boolean operator() {
        return level == Level.OPERATOR;
    }

    /** An alert about a source quotes its raw errors, so it needs what the list of sources needs. */
    public boolean seesSources() {
        return level.covers(Level.WRITE);
    }
}
