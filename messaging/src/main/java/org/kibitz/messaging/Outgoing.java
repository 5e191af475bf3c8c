package org.kibitz.messaging;

import java.nio.ByteBuffer;
import org.kibitz.events.Topic;

/** A message as bytes, and the topic that it is meant for. */
record Outgoing(Topic topic, ByteBuffer json) {
    @SuppressWarnings("ByteBufferBackingArray") // It wraps a whole array.
    byte[] bytes() {
        return json.array();
    }
}
