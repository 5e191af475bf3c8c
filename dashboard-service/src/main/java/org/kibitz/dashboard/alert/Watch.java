package org.kibitz.dashboard.alert;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Alert;
import org.kibitz.events.Side;

/**
 * What is stored of a live game for its alerts.
 *
 * @param seq of the last event seen
 * @param steps the last moves, and earlier ones that a deep search may yet call a blunder
 * @param early deep verdicts on moves that have not been joined yet
 * @param raised the alerts of the current line
 */
record Watch(
        long seq,
        @Nullable String source,
        String white,
        String black,
        List<Step> steps,
        List<Verdict> early,
        List<Flag> raised) {

    static final Watch NEW = new Watch(0, null, "White", "Black", List.of(), List.of(), List.of());

    /**
     * @param move such as {@code 12... Nf6}
     * @param suspect whether the quick judgement is a mistake or worse
     * @param engine whether an engine has scored this move or an earlier one
     * @param troubled the sides whose time trouble has been announced and is not over
     * @param nodes of the deepest verdict so far; -1 with none
     */
    record Step(
            long seq,
            int ply,
            Side side,
            String move,
            @Nullable Double winPercent,
            boolean suspect,
            boolean engine,
            List<Side> troubled,
            long nodes) {

        Step searched(long deeper) {
            return new Step(seq, ply, side, move, winPercent, suspect, engine, troubled, deeper);
        }
    }

    record Verdict(long seq, long nodes, boolean blunder, double loss) {}

    /** @param stands false once withdrawn; it is remembered so that it is not raised again */
    record Flag(Alert alert, boolean stands) {}
}
