package org.kibitz.messaging;

import org.kibitz.events.Topic;

/** The full names of topics and consumer groups under one prefix. */
public record TopicNames(String prefix) {
    public String of(Topic topic) {
        return prefix + "." + topic.shortName();
    }

    public String group(String name) {
        return prefix + "." + name;
    }
}
