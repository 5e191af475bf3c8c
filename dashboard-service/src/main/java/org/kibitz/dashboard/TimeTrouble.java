package org.kibitz.dashboard;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import org.kibitz.events.Clocks;
import org.kibitz.events.Evidence.Clock;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.RunningClocks;
import org.kibitz.events.Side;

/** Whose clock is too low for the moves ahead. The limits are rules of thumb, fitted to nothing. */
public record TimeTrouble(boolean white, boolean black) {
    public static final TimeTrouble NONE = new TimeTrouble(false, false);

    /** A move needs this share of the starting time, up to {@link #MOST_NEEDED_MS}. */
    private static final double NEEDED_SHARE = 0.01;

    private static final double MOST_NEEDED_MS = 30_000;
    private static final int MOVES_WITHOUT_CONTROL = 10;
    private static final int MOST_MOVES = 20;

    /** Only part of the increment counts, since a player who lives on it alone is in time trouble. */
    private static final double INCREMENT_SHARE = 0.5;

    /** However large the increment, the clock itself must cover this many moves. */
    private static final int RESERVE_MOVES = 3;

    public static TimeTrouble after(PlyRecord move) {
        return new TimeTrouble(room(move, Side.WHITE) < 1, room(move, Side.BLACK) < 1);
    }

    /** By a later reading of the clocks, for each side that it has. */
    public static TimeTrouble after(PlyRecord move, RunningClocks running) {
        return new TimeTrouble(room(move, Side.WHITE, running) < 1, room(move, Side.BLACK, running) < 1);
    }

    private static double room(PlyRecord move, Side side, RunningClocks running) {
        Clock clock = clock(move, side);
        Long left = running.leftMs(side);
        return room(
                move.clocks(),
                clock == null || left == null ? clock : new Clock(left, clock.incrementMs(), clock.movesToControl()));
    }

    /** A side's clock after a move, as a multiple of where trouble begins. NaN if it is unknown. */
    public static double room(PlyRecord move, Side side) {
        return room(move.clocks(), clock(move, side));
    }

    /** As {@link #room(PlyRecord, Side)}, for a clock under the time control of {@code clocks}. */
    public static double room(@Nullable Clocks clocks, @Nullable Clock clock) {
        Long base = clocks == null ? null : clocks.baseMs();
        if (clock == null || base == null || base <= 0) {
            return Double.NaN;
        }
        double neededMs = Math.min(base * NEEDED_SHARE, MOST_NEEDED_MS);
        int moves = Math.min(requireNonNullElse(clock.movesToControl(), MOVES_WITHOUT_CONTROL), MOST_MOVES);
        double earnedMs = (moves - 1) * INCREMENT_SHARE * requireNonNullElse(clock.incrementMs(), 0L);
        return clock.leftMs() / Math.max(moves * neededMs - earnedMs, Math.min(moves, RESERVE_MOVES) * neededMs);
    }

    /** Null with no reading, and for a side that has just reached the control, whose new time may not show yet. */
    public static @Nullable Clock clock(PlyRecord move, Side side) {
        Clocks clocks = move.clocks();
        Long left = clocks == null ? null : clocks.leftMs(side);
        if (clocks == null || left == null) {
            return null;
        }
        // The record counts for the side to move. After White's move, White has one move fewer to make than Black.
        Integer moves = clocks.movesToControl();
        if (moves != null && side == Side.WHITE && move.color() == Side.WHITE) {
            moves--;
        }
        return moves != null && moves < 1 ? null : new Clock(left, clocks.incrementMs(), moves);
    }
}
