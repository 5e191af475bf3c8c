package org.kibitz.messaging;

import io.micrometer.core.instrument.Counter;
import java.time.Duration;
import java.util.List;
import org.apache.kafka.streams.processor.api.ProcessingContext;
import org.kibitz.events.Finish;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Header;
import org.kibitz.events.Message;

/**
 * Removes the games of one task that have had no event for the retention, or for twelve times as long if they are not
 * finished. The sweep waits a tenth of the retention longer, so that every later stage still has a game for as long as
 * the feature stage may go on with it.
 */
final class StateExpiry {
    private static final System.Logger LOG = System.getLogger(StateExpiry.class.getName());
    private static final String EPOCH = "!birth";
    private static final String QUEUE = "!quiet#";
    private static final int DIGITS = 15;
    private static final int GAMES_PER_SWEEP = 50;
    private static final long BUSY_SWEEP_MS = 500;
    private static final long IDLE_SWEEP_MS = 60_000;

    private final String service;
    private final StateCache state;
    private final long retentionMs;
    private final Counter expired;
    private final OneShotTimer timer;

    /** Times are rounded down to this, so that a game's last activity is seldom written. */
    private final long stepMs;

    /** Scans start after the swept keys, which RocksDB would otherwise step through until it compacts. */
    private String sweptTo = QUEUE;

    private long streamTimeMs = Long.MAX_VALUE;

    /** @param quietSinceMs when the retention starts to count, which for an unfinished game is in the future */
    record LastActivity(long quietSinceMs, boolean unfinished) {}

    /** @param agedMs the time before which no game can have expired */
    record Epoch(long bornMs, long agedMs) {}

    StateExpiry(ProcessingContext task, String service, StateCache state, Duration retention, Counter expired) {
        this.service = service;
        this.state = state;
        this.retentionMs = retention.toMillis();
        this.stepMs = Math.max(1, retentionMs / 100);
        this.expired = expired;
        this.timer = new OneShotTimer(task, this::sweep);
        timer.start(idleMs());
    }

    /** Notes how far the task has read. One that is behind must not sweep games whose next events it has yet to see. */
    void advanceTo(long timeMs) {
        streamTimeMs = timeMs;
        epoch(timeMs);
    }

    boolean knows(String gameId) {
        return state.get(activityKey(gameId), LastActivity.class) != null;
    }

    /** @param event the game's latest event, or any other message about it */
    void touch(String gameId, long timeMs, Message event) {
        LastActivity before = state.get(activityKey(gameId), LastActivity.class);
        boolean unfinished = (event instanceof GameEvent && !(event instanceof Header))
                ? !(event instanceof Finish)
                : before != null && before.unfinished();
        long extraMs = unfinished ? (Retention.UNFINISHED_FACTOR - 1) * retentionMs : 0;
        LastActivity activity = new LastActivity(timeMs - timeMs % stepMs + extraMs, unfinished);
        if (before == null || before.unfinished() != unfinished || before.quietSinceMs() < activity.quietSinceMs()) {
            if (before != null) {
                state.delete(queueKey(before.quietSinceMs(), gameId));
            }
            String queued = queueKey(activity.quietSinceMs(), gameId);
            state.put(activityKey(gameId), activity);
            state.put(queued, activity);
            sweptTo = queued.compareTo(sweptTo) < 0 ? queued : sweptTo;
        }
    }

    /** Goes by the record's time and not by the sweep's, so that a replay finds the game as the first reading did. */
    void expireIfDue(String gameId, long timeMs) {
        LastActivity activity = state.get(activityKey(gameId), LastActivity.class);
        if (activity != null && timeMs - activity.quietSinceMs() > retentionMs) {
            remove(gameId, queueKey(activity.quietSinceMs(), gameId));
        }
    }

    /**
     * A seq above that of any game that had expired by this time. It is the task's age in milliseconds, which grows
     * faster than any game's seq, so nothing need be kept of expired games.
     */
    long expiredSeq(long timeMs) {
        Epoch epoch = epoch(timeMs);
        return timeMs < epoch.agedMs() ? 0 : timeMs - epoch.bornMs();
    }

    void close() {
        timer.cancel();
    }

    private Epoch epoch(long timeMs) {
        Epoch known = state.get(EPOCH, Epoch.class);
        long born = known == null ? timeMs : known.bornMs();
        Epoch epoch = new Epoch(born, born + retentionMs / 2);
        if (known != null && known.agedMs() <= epoch.agedMs()) {
            return known;
        }
        state.put(EPOCH, epoch);
        return epoch;
    }

    private void sweep(long nowMs) {
        String end = queueKey(Math.max(0, Math.min(nowMs, streamTimeMs) - retentionMs - retentionMs / 10), "");
        streamTimeMs = Long.MAX_VALUE;
        List<String> due = sweptTo.compareTo(end) < 0 ? state.keys(sweptTo, end, GAMES_PER_SWEEP) : List.of();
        for (String key : due) {
            epoch(nowMs);
            remove(key.substring(end.length()), key);
            sweptTo = key;
        }
        timer.start(due.size() == GAMES_PER_SWEEP ? BUSY_SWEEP_MS : idleMs());
    }

    private void remove(String gameId, String queueKey) {
        // The character after '#' ends the range, and no id has it.
        state.keys(gameId + "#", gameId + "$", Integer.MAX_VALUE).forEach(state::delete);
        state.delete(gameId);
        state.delete(queueKey);
        expired.increment();
        LOG.log(System.Logger.Level.INFO, "The " + service + " stage's state of game " + gameId + " has expired");
    }

    private long idleMs() {
        return Math.max(BUSY_SWEEP_MS, Math.min(IDLE_SWEEP_MS, 5 * stepMs));
    }

    private static String activityKey(String gameId) {
        return gameId + "#quiet";
    }

    private static String queueKey(long timeMs, String gameId) {
        String digits = Long.toString(timeMs);
        return QUEUE + "0".repeat(Math.max(0, DIGITS - digits.length())) + digits + "#" + gameId;
    }
}
