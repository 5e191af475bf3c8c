package org.kibitz.dashboard.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import org.kibitz.dashboard.Game;
import org.kibitz.events.Json;

/** Server-sent events as bytes. JSON escapes every line break, so an event's data is always one line. */
final class Frames {
    private Frames() {}

    static byte[] ready() {
        return "event: ready\ndata: {\"kind\":\"ready\"}\n\n".getBytes(UTF_8);
    }

    static byte[] game(Game game) {
        byte[] object = Json.write(game);
        ByteArrayOutputStream frame = new ByteArrayOutputStream(object.length + 64);
        frame.writeBytes("event: game\ndata: {\"kind\":\"game\",".getBytes(UTF_8));
        frame.write(object, 1, object.length - 1);
        frame.writeBytes("\n\n".getBytes(UTF_8));
        return frame.toByteArray();
    }

    /** An event, and the game object that results from it. */
    static byte[] change(String kind, byte[] json, Game game) {
        ByteArrayOutputStream frames = new ByteArrayOutputStream();
        frames.writeBytes(("event: " + kind + "\ndata: ").getBytes(UTF_8));
        frames.writeBytes(json);
        frames.writeBytes("\n\n".getBytes(UTF_8));
        frames.writeBytes(game(game));
        return frames.toByteArray();
    }
}
