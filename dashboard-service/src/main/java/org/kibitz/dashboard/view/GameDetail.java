package org.kibitz.dashboard.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.AbstractList;
import java.util.List;
import org.kibitz.events.Json;
import org.kibitz.events.PlyRecord;

/**
 * A game with its line.
 *
 * @param records each as JSON; they are read from the archive as the list is gone through
 */
public record GameDetail(ShownGame shown, List<String> records) {
    public byte[] json() {
        String object = Frames.json(shown);
        return (object.substring(0, object.length() - 1) + ",\"records\":[" + String.join(",", records) + "]}")
                .getBytes(UTF_8);
    }

    public List<PlyRecord> parsedRecords() {
        return new AbstractList<>() {
            @Override
            public PlyRecord get(int index) {
                return Json.read(records.get(index).getBytes(UTF_8), PlyRecord.class);
            }

            @Override
            public int size() {
                return records.size();
            }
        };
    }
}
