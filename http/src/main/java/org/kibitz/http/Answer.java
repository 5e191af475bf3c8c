package org.kibitz.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.kibitz.events.Json;

/**
 * The body of a 200, with its headers.
 *
 * @param parts at least one, and none much larger than the first. Each is asked for on a reader's thread, once the
 *     client has taken the one before.
 */
public record Answer(Iterator<byte[]> parts, Map<String, String> headers) {
    public static Answer json(Object value) {
        return jsonParts(List.of(Json.write(value)).iterator());
    }

    public static Answer jsonParts(Iterator<byte[]> parts) {
        return new Answer(parts, Map.of("Content-Type", "application/json;charset=UTF-8"));
    }

    /** @param name must be safe in a header, as a game's id is */
    public static Answer file(String name, String mediaType, String text) {
        return new Answer(
                List.of(text.getBytes(UTF_8)).iterator(),
                Map.of(
                        "Content-Type", mediaType + ";charset=UTF-8",
                        "Content-Disposition", "attachment; filename=\"" + name + "\""));
    }
}
