package org.kibitz.messaging;

import io.micrometer.core.instrument.Counter;
import java.time.Duration;
import java.util.List;
import org.apache.kafka.streams.processor.api.ProcessingContext;

/**
 * Removes the games of one task that have been quiet for the retention. The sweep waits a tenth longer, so that every
 * later stage still has a game for as long as the feature stage may go on with it.
 */
final class Expiry {
    private static final String BIRTH = "!birth";
    private static final String QUEUE = "!quiet#";
    private static final int DIGITS = 15;
    private static final int GAMES_A_SWEEP = 50;
    private static final long BUSY_SWEEP_MS = 500;
    private static final long IDLE_SWEEP_MS = 60_000;

    private final HeldState state;
    private final long retentionMs;
    private final Counter expired;
    private final Alarm alarm;

    /** Times are rounded down to this, so that a game's mark is seldom written. */
    private final long stepMs;

    /** Skips what was swept, which RocksDB would otherwise step through until it compacts. */
    private String sweptTo = QUEUE;

    private long readingMs = Long.MAX_VALUE;

    record Mark(long quietSinceMs) {}

    /** @param agedMs the time before which no game can have expired */
    record Birth(long bornMs, long agedMs) {}

    Expiry(ProcessingContext task, HeldState state, Duration retention, Counter expired) {
        this.state = state;
        this.retentionMs = retention.toMillis();
        this.stepMs = Math.max(1, retentionMs / 100);
        this.expired = expired;
        this.alarm = new Alarm(task, this::sweep);
        alarm.set(idleMs());
    }

    /** Notes how far the task has read. One that is behind must not sweep games whose next events it has yet to see. */
    void reading(long timeMs) {
        readingMs = timeMs;
        birth(timeMs);
    }

    boolean knows(String gameId) {
        return state.get(markKey(gameId), Mark.class) != null;
    }

    void touch(String gameId, long timeMs) {
        Mark before = state.get(markKey(gameId), Mark.class);
        Mark mark = new Mark(timeMs - timeMs % stepMs);
        if (before == null || before.quietSinceMs() < mark.quietSinceMs()) {
            if (before != null) {
                state.delete(queueKey(before.quietSinceMs(), gameId));
            }
            String queued = queueKey(mark.quietSinceMs(), gameId);
            state.put(markKey(gameId), mark);
            state.put(queued, mark);
            sweptTo = queued.compareTo(sweptTo) < 0 ? queued : sweptTo;
        }
    }

    /** Goes by the record's time and not by the sweep's, so that a replay finds the game as the first reading did. */
    void expireIfDue(String gameId, long timeMs) {
        Mark mark = state.get(markKey(gameId), Mark.class);
        if (mark != null && timeMs - mark.quietSinceMs() > retentionMs) {
            remove(gameId, queueKey(mark.quietSinceMs(), gameId));
        }
    }

    /**
     * More than the seq of any game that had expired by that time: the task's age in milliseconds, which outruns any
     * game's events and needs no memory of them.
     */
    long expiredSeq(long timeMs) {
        Birth birth = birth(timeMs);
        return timeMs < birth.agedMs() ? 0 : timeMs - birth.bornMs();
    }

    void close() {
        alarm.cancel();
    }

    private Birth birth(long timeMs) {
        Birth known = state.get(BIRTH, Birth.class);
        long born = known == null ? timeMs : known.bornMs();
        Birth birth = new Birth(born, born + retentionMs / 2);
        if (known != null && known.agedMs() <= birth.agedMs()) {
            return known;
        }
        state.put(BIRTH, birth);
        return birth;
    }

    private void sweep(long nowMs) {
        String end = queueKey(Math.max(0, Math.min(nowMs, readingMs) - retentionMs - retentionMs / 10), "");
        readingMs = Long.MAX_VALUE;
        List<String> due = sweptTo.compareTo(end) < 0 ? state.keys(sweptTo, end, GAMES_A_SWEEP) : List.of();
        for (String key : due) {
            birth(nowMs);
            remove(key.substring(end.length()), key);
            sweptTo = key;
        }
        alarm.set(due.size() == GAMES_A_SWEEP ? BUSY_SWEEP_MS : idleMs());
    }

    private void remove(String gameId, String queueKey) {
        // The character after '#' ends the range, and no id has it.
        state.keys(gameId + "#", gameId + "$", Integer.MAX_VALUE).forEach(state::delete);
        state.delete(gameId);
        state.delete(queueKey);
        expired.increment();
    }

    private long idleMs() {
        return Math.max(BUSY_SWEEP_MS, Math.min(IDLE_SWEEP_MS, 5 * stepMs));
    }

    private static String markKey(String gameId) {
        return gameId + "#quiet";
    }

    private static String queueKey(long timeMs, String gameId) {
        String digits = Long.toString(timeMs);
        return QUEUE + "0".repeat(Math.max(0, DIGITS - digits.length())) + digits + "#" + gameId;
    }
}
