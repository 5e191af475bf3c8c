package org.kibitz.dashboard.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import org.kibitz.events.Json;
import org.kibitz.events.PlyRecord;

/**
 * A game with its line.
 *
 * @param records each as JSON
 */
public record Detail(Shown shown, List<String> records) {
    public byte[] json() {
        String object = Frames.json(shown);
        return (object.substring(0, object.length() - 1) + ",\"records\":[" + String.join(",", records) + "]}")
                .getBytes(UTF_8);
    }

    public List<PlyRecord> parsedRecords() {
        return records.stream()
                .map(json -> Json.read(json.getBytes(UTF_8), PlyRecord.class))
                .toList();
    }
}
