package org.kibitz.feature;

import java.time.Duration;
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
 * @param published the clocks last published in this turn; null while they add nothing to the moves' clocks
 */
record ClockReading(
        RunningClocks offered, Turn turn, @Nullable RunningClocks published) {
    /** A source may read the clocks every second. A reading that only counts down as expected is not published. */
    private static final long TOLERANCE_MS = 2000;

    private static final Duration OLDEST = Duration.ofDays(365);

    /** The point of the game at which the clocks were read. */
    record Turn(int plies, int revision, Side toMove) {}

    static String key(String gameId) {
        return gameId + "#clocks";
    }

    /**
     * The reading that follows {@code before}. Clocks that stay the same while moves are made are not running, and
     * {@code before} is returned.
     *
     * @param afterMove the clocks of the last move's record
     */
    static ClockReading next(
            @Nullable ClockReading before, RunningClocks offered, Turn turn, @Nullable Clocks afterMove, Instant now) {
        if (before != null && before.turn.plies() != turn.plies() && before.offered.equals(offered)) {
            return before;
        }
        Instant at = plausible(offered.at(), now);
        RunningClocks read = new RunningClocks(offered.whiteMs(), offered.blackMs(), at);
        if (before != null && before.turn.plies() == turn.plies() && before.published != null) {
            return new ClockReading(offered, turn, before.revised(before.published, offered, read));
        }
        boolean news = offered.at() != null
                || differs(offered, afterMove, Side.WHITE)
                || differs(offered, afterMove, Side.BLACK);
        return new ClockReading(offered, turn, news ? read : null);
    }

    /** The clocks to publish, or null if those published for {@code before} still hold. A rewind voids those. */
    @Nullable
    RunningClocks newsSince(@Nullable ClockReading before) {
        boolean known = before != null && before.turn.equals(turn) && Objects.equals(before.published, published);
        return known ? null : published;
    }

    /** The published clocks with the waiting side's new time, and the mover's too if it differs from the countdown. */
    private RunningClocks revised(RunningClocks old, RunningClocks next, RunningClocks read) {
        Side toMove = turn.toMove();
        boolean readAgain = !Objects.equals(next.at(), offered.at())
                || !Objects.equals(next.leftMs(toMove), offered.leftMs(toMove));
        RunningClocks running = readAgain && !countsDownTo(old, read) ? read : old;
        return toMove == Side.WHITE
                ? new RunningClocks(running.whiteMs(), read.blackMs(), running.at())
                : new RunningClocks(read.whiteMs(), running.blackMs(), running.at());
    }

    private boolean countsDownTo(RunningClocks old, RunningClocks read) {
        Long fromMs = old.leftMs(turn.toMove());
        Long toMs = read.leftMs(turn.toMove());
        return fromMs != null
                && toMs != null
                && Math.abs(fromMs
                                - toMs
                                - Duration.between(old.at(), read.at()).toMillis())
                        <= TOLERANCE_MS;
    }

    /** A source's own time of day may be wrong. */
    private static Instant plausible(@Nullable Instant at, Instant now) {
        return at == null || at.isAfter(now) || at.isBefore(now.minus(OLDEST)) ? now : at;
    }

    private static boolean differs(RunningClocks offered, @Nullable Clocks afterMove, Side side) {
        Long leftMs = offered.leftMs(side);
        return leftMs != null && (afterMove == null || !leftMs.equals(afterMove.leftMs(side)));
    }
}
