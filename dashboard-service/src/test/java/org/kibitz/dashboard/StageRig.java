package org.kibitz.dashboard;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.kibitz.dashboard.join.DashboardStage;
import org.kibitz.dashboard.join.JoinStage;
import org.kibitz.events.DeepEval;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Json;
import org.kibitz.events.Message;
import org.kibitz.events.Topic;
import org.kibitz.stage.MemoryOutbox;
import org.kibitz.stage.Store;

/** The dashboard's stage on a store that serialises, as the one behind Kafka does, with a clock that the test moves. */
public final class StageRig implements Store {
    public final Map<String, byte[]> stored = new HashMap<>();
    public final MemoryOutbox out = new MemoryOutbox();
    public Instant now = Script.BEGINNING.plusSeconds(60);

    @Override
    public <V> V get(String key, Class<V> type) {
        return stored.containsKey(key) ? Json.read(stored.get(key), type) : null;
    }

    @Override
    public void put(String key, Object value) {
        stored.put(key, Json.write(value));
    }

    @Override
    public void delete(String key) {
        stored.remove(key);
    }

    /** Sends the whole game again each time, so every test has repeats too. Gives what was published. */
    public List<Message> play(Script script) {
        List<Message> published = new ArrayList<>();
        for (GameEvent event : script.events()) {
            JoinStage.INPUTS.forEach(topic -> published.addAll(send(topic, Script.on(topic, event))));
        }
        return published;
    }

    public List<Message> deep(DeepEval result) {
        return send(Topic.DEEP_EVALS, result);
    }

    public List<Message> send(Topic topic, Message message) {
        int before = out.published().size();
        new DashboardStage(() -> now)
                .accept(topic, Json.read(Json.write(message), DashboardStage.inputType(topic)), this, out);
        assertThat(out.reports()).isEmpty();
        return out.published().stream()
                .skip(before)
                .map(MemoryOutbox.Published::message)
                .toList();
    }

    public <M> List<M> published(Class<M> type) {
        return out.published().stream()
                .map(MemoryOutbox.Published::message)
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    public <M> M newest(Class<M> type) {
        List<M> all = published(type);
        return all.get(all.size() - 1);
    }
}
