package org.kibitz.dashboard.join;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Topic;
import org.kibitz.stage.Store;

/**
 * One game's events that wait to be joined, as a queue for each input. An event is stored under the {@code seq} of the
 * one before it on its topic, so adding and taking cost the same however long the queue and however far seq jumps.
 * An instance serves one call of the stage.
 */
final class JoinBuffer {
    /** The version of all that the join stores for a game. */
    private static final int FORMAT = 1;

    private final String gameId;
    private final Store store;
    private final Map<Topic, Queue> queues = new EnumMap<>(Topic.class);

    /** Kept out of the store until {@link #save}, since an event that completes a join need never go there. */
    private final Map<String, GameEvent> added = new HashMap<>();

    /** The seq of the last event taken and of the last one added. They are equal when nothing waits. */
    record Queue(long taken, long seen) {}

    record Queues(int format, Map<Topic, Queue> byTopic) {}

    JoinBuffer(String gameId, Store store) {
        this.gameId = gameId;
        this.store = store;
        Queues stored = store.get(gameId, Queues.class);
        if (stored == null) {
            JoinStage.INPUTS.forEach(topic -> queues.put(topic, new Queue(0, 0)));
        } else if (stored.format() > FORMAT) {
            throw new IllegalArgumentException(
                    "the state of game " + gameId + " was stored by a later release of Kibitz");
        } else {
            queues.putAll(stored.byTopic());
        }
    }

    /** Returns false, and adds nothing, if the topic has passed the event's seq. */
    boolean add(Topic from, GameEvent event) {
        Queue queue = requireNonNull(queues.get(from), "the topic is not an input of the join");
        if (event.seq() <= queue.seen()) {
            return false;
        }
        added.put(key(from, queue.seen()), event);
        queues.put(from, new Queue(queue.taken(), event.seq()));
        return true;
    }

    /** Whether every input has reached the oldest waiting event, which is so exactly when no queue is empty. */
    boolean ready() {
        return queues.values().stream().allMatch(queue -> queue.taken() < queue.seen());
    }

    /** Removes the oldest event's copies, and returns them by the topics that brought one. */
    Map<Topic, GameEvent> take() {
        Map<Topic, GameEvent> fronts = new EnumMap<>(Topic.class);
        queues.forEach((topic, queue) -> fronts.put(topic, read(key(topic, queue.taken()))));
        long oldest = fronts.values().stream().mapToLong(GameEvent::seq).min().orElseThrow();
        fronts.values().removeIf(event -> event.seq() != oldest);
        for (Topic topic : fronts.keySet()) {
            Queue queue = requireNonNull(queues.get(topic));
            String key = key(topic, queue.taken());
            if (added.remove(key) == null) {
                store.delete(key);
            }
            queues.put(topic, new Queue(oldest, queue.seen()));
        }
        return fronts;
    }

    void save() {
        added.forEach(store::add);
        store.put(gameId, new Queues(FORMAT, queues));
    }

    private GameEvent read(String key) {
        GameEvent event = added.get(key);
        return event != null ? event : requireNonNull(store.get(key, GameEvent.class), "a waiting event is missing");
    }

    private String key(Topic topic, long seqBefore) {
        return gameId + "#" + topic.shortName() + "#" + seqBefore;
    }
}
