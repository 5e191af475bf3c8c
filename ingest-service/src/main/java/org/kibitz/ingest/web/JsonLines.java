package org.kibitz.ingest.web;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Json;

/** A stream of JSON objects, one a line. Empty lines, which keep a connection alive, are passed over. */
public final class JsonLines implements Closeable {
    private static final int LONGEST_LINE = 1 << 20;

    private final ResponseStream body;
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private boolean ended;

    public JsonLines(ResponseStream body) {
        this.body = body;
    }

    /** The message repeats nothing of the text, since an error page may echo the request. */
    public static JsonNode parse(byte[] text) throws IOException {
        JsonNode json = parseAny(text);
        if (!json.isObject()) {
            throw new IOException("the answer is not a JSON object");
        }
        return json;
    }

    static JsonNode parseAny(byte[] text) throws IOException {
        try {
            return Json.mapper().readTree(text);
        } catch (JsonProcessingException e) {
            throw new IOException("the answer is cut short or is not JSON", e);
        }
    }

    /** The next object; null at the end. */
    public @Nullable JsonNode next() throws IOException {
        return poll(Long.MAX_VALUE);
    }

    /** The next object; null at the end, or if the stream pauses for so long. */
    public @Nullable JsonNode poll(long waitMs) throws IOException {
        while (!ended && body.ready(waitMs)) {
            int next = body.read();
            ended = next < 0;
            if ((ended || next == '\n') && line.size() > 0) {
                byte[] text = line.toByteArray();
                line.reset();
                return parse(text);
            }
            if (next > ' ' || line.size() > 0) {
                line.write(next);
            }
            if (line.size() > LONGEST_LINE) {
                throw new IOException("a line of the stream is longer than 1 MB");
            }
        }
        return null;
    }

    public boolean ended() {
        return ended;
    }

    @Override
    public void close() {
        body.close();
    }
}
