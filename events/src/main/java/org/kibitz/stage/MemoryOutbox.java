package org.kibitz.stage;

import java.util.ArrayList;
import java.util.List;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Message;
import org.kibitz.events.Topic;

/** An outbox that keeps what it is given. Not thread-safe. */
public final class MemoryOutbox implements Outbox {
    private final List<Published> published = new ArrayList<>();
    private final List<String> reports = new ArrayList<>();

    /** A message and the topic that it is meant for. */
    public record Published(Topic topic, Message message) {}

    @Override
    public void publish(Topic topic, Message message) {
        published.add(new Published(topic, message));
    }

    @Override
    public void report(String cause) {
        reports.add(cause);
    }

    public List<Published> published() {
        return List.copyOf(published);
    }

    /** The game events published on one topic, in order. */
    public List<GameEvent> events(Topic topic) {
        return published.stream()
                .filter(each -> each.topic() == topic)
                .map(Published::message)
                .filter(GameEvent.class::isInstance)
                .map(GameEvent.class::cast)
                .toList();
    }

    public List<String> reports() {
        return List.copyOf(reports);
    }
}
