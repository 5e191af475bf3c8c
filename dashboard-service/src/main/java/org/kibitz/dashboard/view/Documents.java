package org.kibitz.dashboard.view;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.archive.ArchiveReader;
import org.kibitz.dashboard.archive.DocumentKey;
import org.kibitz.dashboard.archive.DocumentKind;
import org.kibitz.events.Json;
import org.kibitz.events.SourceLabels;

/** Finds a document's JSON: in memory if it is there, and else in the archive. Thread-safe. */
record Documents(UnarchivedDocuments unarchived, ArchiveReader archive, SourceLabels labels) {
    byte @Nullable [] inMemory(@Nullable GameHistory game, DocumentKey key) {
        byte[] json = game == null ? null : game.lastMoveJson(key);
        return json != null ? json : unarchived.json(key);
    }

    /** Null once it has been removed. */
    byte @Nullable [] json(@Nullable GameHistory game, DocumentKey key) {
        byte[] json = inMemory(game, key);
        return json != null ? json : archive.json(key);
    }

    /** The same, with its game's source under its label. */
    byte @Nullable [] labelled(DocumentKey key) {
        byte[] json = json(null, key);
        boolean namesSource = key.kind() == DocumentKind.START || key.kind() == DocumentKind.ALERT;
        if (json == null || !namesSource || key.gameId().equals(DocumentKey.NO_GAME)) {
            return json;
        }
        ObjectNode fields = Json.read(json, ObjectNode.class);
        String name = fields.path("source").textValue();
        String label = name == null ? null : labels.of(name);
        return Objects.equals(name, label) ? json : Json.write(fields.put("source", label));
    }
}
