package org.kibitz.dashboard.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import org.kibitz.events.Json;

/** Server-sent events as bytes. JSON escapes every line break, so an event's data is always one line. */
final class Frames {
    private Frames() {}

    static String json(Object value) {
        return new String(Json.write(value), UTF_8);
    }

    /** An object's JSON with the kind as its first field. */
    static String tagged(String kind, Object value) {
        String object = json(value);
        return "{\"kind\":\"" + kind + (object.equals("{}") ? "\"" : "\",") + object.substring(1);
    }

    static byte[] of(String kind, Object value) {
        return raw(kind, tagged(kind, value));
    }

    static byte[] raw(String kind, String json) {
        return ("event: " + kind + "\ndata: " + json + "\n\n").getBytes(UTF_8);
    }

    static byte[] withId(String id, byte[] frame) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(frame.length + id.length() + 8);
        bytes.writeBytes(("id: " + id + "\n").getBytes(UTF_8));
        bytes.writeBytes(frame);
        return bytes.toByteArray();
    }
}
