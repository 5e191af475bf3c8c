package org.kibitz.ingest.web;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** An HTTP response that has been read whole. */
public final class BufferedResponse {
    private final byte[] bytes;
    private final @Nullable String etag;
    private final boolean unchanged;

    BufferedResponse(byte[] bytes, @Nullable String etag, boolean unchanged) {
        this.bytes = bytes;
        this.etag = etag;
        this.unchanged = unchanged;
    }

    public byte[] bytes() {
        return bytes;
    }

    public @Nullable String etag() {
        return etag;
    }

    /** Whether the ETag that was sent still holds, in which case there are no bytes. */
    public boolean unchanged() {
        return unchanged;
    }

    /** @throws IOException unless it is a JSON object */
    public JsonNode json() throws IOException {
        return JsonLines.parse(bytes);
    }

    /** @throws IOException unless it is a JSON array */
    public JsonNode jsonArray() throws IOException {
        JsonNode json = JsonLines.parseAny(bytes);
        if (!json.isArray()) {
            throw new IOException("the answer is not a JSON array");
        }
        return json;
    }
}
