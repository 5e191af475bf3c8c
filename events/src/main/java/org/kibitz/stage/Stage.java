package org.kibitz.stage;

import org.kibitz.events.Topic;

/**
 * The logic of a service that has state, free of Kafka. It keeps all of that state in the store, under keys that start
 * with the game's id, and may be called for different games from several threads.
 *
 * <p>Behind Kafka, one call's writes and outputs take effect together or not at all. If it throws, they are dropped
 * and the input goes to the dead letters.
 */
public interface Stage<I> {
    void accept(Topic from, I input, Store store, Outbox out);
}
