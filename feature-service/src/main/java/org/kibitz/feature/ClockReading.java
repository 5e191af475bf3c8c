package org.kibitz.feature;

import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Clocks;
import org.kibitz.events.RunningClocks;
import org.kibitz.events.Side;

/**
 * The running clocks that a game's leading source last gave. They are stored apart from the game, since most updates
 * have none.
 *
 * @param offered as the source gave them
 * @param plies the length of the line when they were first seen
 * @param revision the game's revision when they were last seen
 * @param at when the side to move had the time that they give
 * @param published whether they said more than the moves' own clocks
 */
record ClockReading(RunningClocks offered, int plies, int revision, Instant at, boolean published) {
    static String key(String gameId) {
        return gameId + "#clocks";
    }

    /**
     * The reading that follows {@code before}, in the game as it now is. Clocks that stay the same while moves are
     * made are not running, and {@code before} is returned.
     *
     * @param afterMove the clocks of the last move's record
     */
    static ClockReading next(
            @Nullable ClockReading before,
            RunningClocks offered,
            Game game,
            Side toMove,
            @Nullable Clocks afterMove,
            Instant now) {
        if (before != null && before.plies != game.plies() && before.offered.equals(offered)) {
            return before;
        }
        ClockReading sameTurn = before != null && before.plies == game.plies() ? before : null;
        Instant at = offered.at() == null || offered.at().isAfter(now) ? now : offered.at();
        if (sameTurn != null
                && Objects.equals(offered.at(), sameTurn.offered.at())
                && Objects.equals(offered.leftMs(toMove), sameTurn.offered.leftMs(toMove))) {
            at = sameTurn.at;
        }
        boolean news = (sameTurn != null && sameTurn.published)
                || offered.at() != null
                || differs(offered, afterMove, Side.WHITE)
                || differs(offered, afterMove, Side.BLACK);
        return new ClockReading(offered, game.plies(), game.revision(), at, news);
    }

    RunningClocks clocks() {
        return new RunningClocks(offered.whiteMs(), offered.blackMs(), at);
    }

    private static boolean differs(RunningClocks offered, @Nullable Clocks afterMove, Side side) {
        Long leftMs = offered.leftMs(side);
        return leftMs != null && (afterMove == null || !leftMs.equals(afterMove.leftMs(side)));
    }
}
