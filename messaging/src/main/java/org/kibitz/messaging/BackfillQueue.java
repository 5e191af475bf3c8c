package org.kibitz.messaging;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Consumer;
import org.apache.kafka.streams.processor.api.ProcessingContext;
import org.kibitz.events.Update;

/**
 * Finished games that wait in a task's state while live ones are played, and are admitted a few at a time. Otherwise an
 * archive would hold up the live moves behind it on the topic for as long as it takes to read.
 */
final class BackfillQueue {
    private static final String QUEUE = "!later#";
    private static final String QUEUE_END = "!later$";
    private static final long TICK_MS = 250;
    private static final int GAMES_PER_IDLE_TICK = 50;

    /** A shorter game costs no more to work on than to queue. */
    private static final int MIN_MOVES = 8;

    private final ProcessingContext task;
    private final StateCache state;
    private final LiveTraffic live;
    private final Consumer<InputRecord> admit;
    private final OneShotTimer timer;

    /** Scans start after the admitted keys, which RocksDB would otherwise step through until it compacts. */
    private String doneTo = QUEUE;

    /** Saves every live move a lookup in the store. */
    private boolean empty;

    record Waiting(String queueKey, InputRecord arrival) {}

    record Queued(String gameId) {}

    BackfillQueue(ProcessingContext task, StateCache state, LiveTraffic live, Consumer<InputRecord> admit) {
        this.task = task;
        this.state = state;
        this.live = live;
        this.admit = admit;
        timer = new OneShotTimer(task, this::tick);
        timer.start(TICK_MS);
    }

    boolean shouldDefer(Update update) {
        return update.moves().size() >= MIN_MOVES
                && update.result() != null
                && update.result().contains("-")
                && live.flows(task.currentSystemTimeMs());
    }

    void add(String gameId, InputRecord arrival) {
        String queueKey = QUEUE + arrival.timeMs() + "#" + gameId;
        empty = false;
        state.put(key(gameId), new Waiting(queueKey, arrival));
        state.put(queueKey, new Queued(gameId));
        doneTo = queueKey.compareTo(doneTo) < 0 ? queueKey : doneTo;
        timer.start(TICK_MS);
    }

    /** Admits the game now if it is waiting, so that its next update follows it. */
    void release(String gameId) {
        Waiting waiting = empty ? null : state.get(key(gameId), Waiting.class);
        if (waiting != null) {
            state.delete(key(gameId));
            state.delete(waiting.queueKey());
            admit.accept(waiting.arrival());
        }
    }

    void close() {
        timer.cancel();
    }

    private void tick(long nowMs) {
        List<String> next = state.keys(doneTo, QUEUE_END, live.flows(nowMs) ? 1 : GAMES_PER_IDLE_TICK);
        for (String queueKey : next) {
            release(requireNonNull(state.get(queueKey, Queued.class)).gameId());
            doneTo = queueKey;
        }
        empty = next.isEmpty();
        if (!empty) {
            timer.start(TICK_MS);
        }
    }

    private static String key(String gameId) {
        return gameId + "#later";
    }
}
