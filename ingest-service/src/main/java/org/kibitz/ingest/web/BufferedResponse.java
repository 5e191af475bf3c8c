package org.kibitz.ingest.web;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * An HTTP response that has been read whole.
 *
 * @param unchanged whether the ETag that was sent still holds, in which case there are no bytes
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
public record BufferedResponse(byte[] bytes, @Nullable String etag, boolean unchanged) {

    /** @throws IOException unless it is a JSON object */
    public JsonNode json() throws IOException {
        return JsonLines.parse(bytes);
    }

    /** @throws IOException unless it is a JSON object with an array in this field */
    public JsonNode list(String field) throws IOException {
        JsonNode list = json().path(field);
        if (!list.isArray()) {
            throw new IOException("the answer lists no " + field);
        }
        return list;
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
