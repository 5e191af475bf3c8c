package org.kibitz.dashboard.view;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import org.kibitz.dashboard.TimeTrouble;
import org.kibitz.dashboard.archive.MoveSummary;

/**
 * How gripping a game is after a ply. It is a rule of thumb for sorting games, fitted to nothing.
 *
 * @param winPercent the newest that is known
 * @param drama the changes of win percent so far, each fading with every later ply
 * @param patienceMs how long the side to move can think before the game must be over or its feed dead
 */
record Excitement(double winPercent, double drama, int excitement, TimeTrouble timeTrouble, long patienceMs) {
    private static final long CLOCKLESS_PATIENCE_MS = Duration.ofHours(1).toMillis();
    private static final long GRACE_MS = Duration.ofMinutes(5).toMillis();
    private static final double FADE = 0.8;
    private static final double FULL_DRAMA = 30;
    private static final double FULL_GAP = 20;
    private static final double FULL_PLIES = 40;

    static final Excitement NONE = new Excitement(50, 0, 0, TimeTrouble.NONE, CLOCKLESS_PATIENCE_MS);

    Excitement after(MoveSummary move) {
        double now = requireNonNullElse(move.winPercent(), winPercent);
        double swings = drama * FADE + (move.ply() == 1 ? 0 : Math.abs(now - winPercent));
        double open = 1 - Math.pow((now - 50) / 50, 2);
        double sum = 0.2 * share(move.ply() / FULL_PLIES)
                + 0.4 * share(swings / FULL_DRAMA)
                + 0.1 * share(move.gap() / FULL_GAP)
                + 0.15 * move.clockPressure();
        Long left = move.opponentClockMs();
        return new Excitement(
                now,
                swings,
                (int) Math.round(100 * sum * (0.3 + 0.7 * share(open))),
                move.timeTrouble(),
                left == null ? CLOCKLESS_PATIENCE_MS : patienceMs(left));
    }

    static long patienceMs(long leftMs) {
        return GRACE_MS + Math.min(leftMs, Long.MAX_VALUE - GRACE_MS);
    }

    private static double share(double value) {
        return Math.max(0, Math.min(1, value));
    }
}
