package org.kibitz.stage;

import org.kibitz.events.Message;
import org.kibitz.events.Topic;

/** Where a stage puts its results. */
public interface Outbox {
    void publish(Topic topic, Message message);

    /** Reports that the input could not be used, or only in part. What the stage published and stored stands. */
    void report(String cause);
}
