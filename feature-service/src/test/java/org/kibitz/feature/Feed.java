package org.kibitz.feature;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.kibitz.events.Finish;
import org.kibitz.events.GameEvent;
import org.kibitz.events.GameTags;
import org.kibitz.events.Header;
import org.kibitz.events.Json;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Rewind;
import org.kibitz.events.RunningClocks;
import org.kibitz.events.Start;
import org.kibitz.events.Stuck;
import org.kibitz.events.Topic;
import org.kibitz.events.Update;
import org.kibitz.stage.MemoryOutbox;
import org.kibitz.stage.Store;

/** Sends one game's updates to a stage whose state is serialised, and follows its events as a later service would. */
final class Feed implements Store {
    static final String COMPLETE = "'complete':true";

    final List<PlyRecord> line = new ArrayList<>();
    final List<String> reports = new ArrayList<>();
    final Map<String, byte[]> stored = new HashMap<>();
    GameTags tags;
    Finish finish;
    Stuck stuck;
    RunningClocks running;
    Rewind lastRewind;
    long bytesMoved;
    private Instant now = Instant.parse("2025-01-01T12:00:00Z");
    private long seq;
    private int revision;

    /**
     * Sends moves such as {@code e4@179 e7e5} (a clock in seconds, then perhaps {@code @} and the time spent, or
     * {@code ~} if it is provisional) with fields of JSON in single quotes, and returns the events in short.
     */
    String send(String moves, String... fields) {
        return send(update(moves, fields));
    }

    static Update update(String moves, String... fields) {
        String json = "{'source':'first','gameId':'g'" + (fields.length == 0 ? "" : ",") + String.join(",", fields);
        ObjectNode update = Json.read((json + "}").replace('\'', '"').getBytes(UTF_8), ObjectNode.class);
        ArrayNode list = update.putArray("moves");
        for (String move : moves.isEmpty() ? new String[0] : moves.split(" ")) {
            String[] parts = move.replace("~", "").split("@");
            ObjectNode node = list.addObject().put(parts[0].matches("([a-h][1-8]){2}") ? "uci" : "san", parts[0]);
            node.put("provisional", move.endsWith("~"));
            if (parts.length > 1) {
                node.put("clockMs", Long.parseLong(parts[1]) * 1000);
            }
            if (parts.length > 2) {
                node.put("spentMs", Long.parseLong(parts[2]) * 1000);
            }
        }
        return Json.read(Json.write(update), Update.class);
    }

    String send(Update update) {
        MemoryOutbox out = new MemoryOutbox();
        new FeatureStage().accept(Topic.UPDATES, update.withReceivedAt(now), this, out);
        reports.addAll(out.reports());
        return out.events(Topic.MOVES).stream().map(this::follow).collect(Collectors.joining(" "));
    }

    void waitMinutes(int minutes) {
        now = now.plusSeconds(60L * minutes);
    }

    /** The line, tags and result, without what may differ by the way that they arrived. */
    List<Object> outcome() {
        List<Object> outcome = new ArrayList<>();
        for (PlyRecord record : line) {
            ObjectNode json = Json.mapper().valueToTree(record);
            outcome.add(json.remove(List.of("revision", "seq", "mode", "receivedAt", "history")));
        }
        outcome.add(tags);
        outcome.add(finish == null ? "*" : finish.result());
        outcome.add(stuck);
        return outcome;
    }

    private String follow(GameEvent event) {
        assertThat(event.seq()).isEqualTo(++seq);
        assertThat(event.revision()).isEqualTo(event instanceof Rewind ? ++revision : revision);
        if (event instanceof PlyRecord move) {
            assertThat(move.ply()).isEqualTo(line.size() + 1);
            assertThat(finish).isNull();
            assertThat(move.fenBefore())
                    .isEqualTo(
                            line.isEmpty()
                                    ? tags.fen()
                                    : line.get(line.size() - 1).fen());
            line.add(move);
            return move.san() + (move.resultSignal() ? "(signal)" : "");
        }
        if (event instanceof Rewind rewind) {
            lastRewind = rewind;
            line.subList(rewind.ply(), line.size()).clear();
            finish = null;
            return (rewind.settlesClocks() ? "settle" : "rewind") + rewind.ply();
        }
        if (event instanceof Header header) {
            tags = header.tags();
            stuck = header.stuck();
            if (header.runningClocks() != null) {
                running = header.runningClocks();
                return "clocks";
            }
            return stuck == null ? "header" : "stuck" + stuck.ply();
        }
        if (event instanceof Start start) {
            line.clear();
            tags = start.tags();
            stuck = null;
            finish = null;
            return "start";
        }
        finish = (Finish) event;
        return finish.result();
    }

    @Override
    public <V> V get(String key, Class<V> type) {
        byte[] bytes = stored.get(key);
        bytesMoved += bytes == null ? 0 : bytes.length;
        return bytes == null ? null : Json.read(bytes, type);
    }

    @Override
    public void put(String key, Object value) {
        stored.put(key, Json.write(value));
        bytesMoved += stored.get(key).length;
    }

    @Override
    public void delete(String key) {
        stored.remove(key);
    }
}
