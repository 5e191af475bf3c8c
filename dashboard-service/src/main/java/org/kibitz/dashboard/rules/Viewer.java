package org.kibitz.dashboard.rules;

import java.time.Duration;

/**
 * Who is looking.
 *
 * @param delay what they asked for; a source's least delay can make it longer
 * @param operator whether they hold the operator's token
 */
public record Viewer(Duration delay, boolean operator) {
    public static final Viewer PUBLIC = new Viewer(Duration.ZERO, false);
}
