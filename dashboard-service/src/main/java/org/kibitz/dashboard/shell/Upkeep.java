package org.kibitz.dashboard.shell;

import org.jspecify.annotations.Nullable;
import org.kibitz.events.Topic;

/** The writes that follow from what the dashboard reads. None waits for Kafka: the next start repeats a lost one. */
public interface Upkeep {
    /** Takes what was deleted off a compacted topic, where it would otherwise stay for good. */
    void erase(Topic topic, String key);

    /**
     * Puts a value among the operator's orders.
     *
     * @param value null removes it
     */
    void note(String key, @Nullable Object value);
}
