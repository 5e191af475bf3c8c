package org.kibitz.dashboard.alert;

import static java.util.Objects.requireNonNullElse;
import static org.kibitz.events.Evidence.numbered;

import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.TimeTrouble;
import org.kibitz.events.Alert;
import org.kibitz.events.Alert.Severity;
import org.kibitz.events.Clocks;
import org.kibitz.events.Evidence;
import org.kibitz.events.Evidence.Clock;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.ReviewRequest.Priority;

/** Which think times and clocks deserve an alert. */
final class ClockRules {

    private static final double LONG_THINK_PERCENTILE = 98;
    private static final long SHORTEST_LONG_THINK_MS = 60_000;
    private static final double LONG_THINK_SHARE = 1 / 6.0;

    /** The starting time assumed where it is not known. */
    private static final long CLASSICAL_MS = 5_400_000;

    private static final double RECOVERED_ROOM = 2;
    private static final double SEVERE_ROOM = 0.5;

    /** Most fast games end with both clocks low, so an alert needs the opponent to have this many times as much. */
    private static final int FAST_GAME_CLOCK_RATIO = 4;

    private ClockRules() {}

    /** Whether the game is blitz or faster. */
    static boolean fast(PlyRecord move) {
        Priority speed = Priority.bySpeed(move);
        return speed == Priority.BLITZ || speed == Priority.BULLET;
    }

    static @Nullable AlertCandidate longThink(PlyRecord move, PlayerNames names) {
        Long spent = move.spentMs();
        Double percentile = move.timing() == null ? null : move.timing().percentile();
        Long base = move.clocks() == null ? null : move.clocks().baseMs();
        double least = Math.max(SHORTEST_LONG_THINK_MS, LONG_THINK_SHARE * requireNonNullElse(base, CLASSICAL_MS));
        if (spent == null || percentile == null || spent < least || percentile < LONG_THINK_PERCENTILE) {
            return null;
        }
        return new AlertCandidate(
                Alert.LONG_THINK,
                spent >= 2 * least ? Severity.MEDIUM : Severity.LOW,
                names.of(move.color()) + " thought for " + spoken(spent) + " over " + numbered(move),
                Evidence.of(move, new Evidence.Think(spent, percentile)));
    }

    /** Checks only the mover's clock, since only that has a new reading. */
    static @Nullable AlertCandidate timeTrouble(GameLine line, PlyRecord move, PlayerNames names) {
        Clock clock = moversClock(line, move);
        double room = TimeTrouble.room(move.clocks(), clock);
        if (clock == null || Double.isNaN(room) || room >= 1 || endsGame(move)) {
            return null;
        }
        Severity severity = room < SEVERE_ROOM ? Severity.HIGH : Severity.MEDIUM;
        if (fast(move)) {
            Clock other = TimeTrouble.clock(move, move.color().opposite());
            if (other == null
                    || other.leftMs() < FAST_GAME_CLOCK_RATIO * clock.leftMs()
                    || ScoreRules.moverIsLosing(move)) {
                return null;
            }
            severity = Severity.LOW;
        }
        String text = names.of(move.color()) + " has " + spoken(clock.leftMs()) + " left after " + numbered(move)
                + movesAhead(clock.movesToControl()) + increment(clock.incrementMs());
        return new AlertCandidate(Alert.TIME_TROUBLE, severity, text, Evidence.of(move, clock));
    }

    static boolean moverHasRecovered(GameLine line, PlyRecord move) {
        return TimeTrouble.room(move.clocks(), moversClock(line, move)) >= RECOVERED_ROOM;
    }

    /** The record before a move has the mover's own increment, which can differ from the opponent's. */
    private static @Nullable Clock moversClock(GameLine line, PlyRecord move) {
        Clock clock = TimeTrouble.clock(move, move.color());
        PlyRecord previous = line.at(move.ply() - 1);
        Clocks own = previous == null ? null : previous.clocks();
        if (clock == null || own == null) {
            return clock;
        }
        boolean reachedControl = Integer.valueOf(1).equals(own.movesToControl());
        return reachedControl ? null : new Clock(clock.leftMs(), own.incrementMs(), clock.movesToControl());
    }

    private static boolean endsGame(PlyRecord move) {
        return move.features() != null && move.features().legalMoves() == 0;
    }

    private static String movesAhead(@Nullable Integer moves) {
        return moves == null ? "" : ", for " + moves + (moves == 1 ? " move" : " moves") + " to the time control";
    }

    private static String increment(@Nullable Long ms) {
        if (ms == null) {
            return "";
        }
        return ms == 0 ? ", with no increment" : ", with an increment of " + spoken(ms);
    }

    private static String spoken(long ms) {
        long seconds = ms / 1000;
        if (seconds < 60) {
            return ms > 0 && ms < 1000 ? "under 1 s" : seconds + " s";
        }
        return seconds / 60 + " min" + (seconds % 60 == 0 ? "" : " " + seconds % 60 + " s");
    }
}
