package org.kibitz.dashboard.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Instant;
import org.kibitz.events.DeepEval;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Json;

/**
 * A game's event, a deep result or an alert, as a topic brought it.
 *
 * @param message a {@link GameEvent}, a {@link DeepChange} or an {@link Alert}
 * @param json as the API gives it, on one line
 * @param joined false for an event of the topic of moves, which the join has yet to complete
 * @param at when Kafka got it
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
public record Document(DocumentKey key, Object message, byte[] json, boolean joined, Instant at) {
    public static Document of(GameEvent event, byte[] json, boolean joined, Instant at) {
        return new Document(DocumentKey.of(event), event, json, joined, at);
    }

    public static Document of(DeepEval result, Instant at) {
        return tagged(new DeepChange(result.gameId(), result.ply(), result.seq(), result.deep()), at);
    }

    /** @param message a {@link DeepChange} or an {@link Alert}, whose JSON gets its kind as the first field */
    public static Document tagged(Object message, Instant at) {
        DocumentKey key = DocumentKey.of(message);
        String fields = new String(Json.write(message), UTF_8).substring(1);
        String json = "{\"kind\":\"" + key.kind().word() + "\"," + fields;
        return new Document(key, message, json.getBytes(UTF_8), true, at);
    }

    public String gameId() {
        return key.gameId();
    }
}
