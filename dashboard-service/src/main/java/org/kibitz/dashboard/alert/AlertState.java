package org.kibitz.dashboard.alert;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Alert;

/**
 * What is stored of a live game for its alerts. A field that an earlier release did not store reads as 0 or false.
 *
 * @param raised the alerts of the current line
 * @param resendUpTo the length of a line that was withdrawn whole or in large part, while its moves come again
 * @param resentUpTo the last ply of the current line that came again in this way
 */
record AlertState(
        @Nullable String source, String white, String black, List<Entry> raised, int resendUpTo, int resentUpTo) {

    static final AlertState NEW = new AlertState(null, "White", "Black", List.of(), 0, 0);

    /**
     * @param stands false once withdrawn, and for one that was noted but never published
     * @param recovered whether the player has since got out of this time trouble
     */
    record Entry(Alert alert, boolean stands, boolean recovered) {}
}
