package org.kibitz.dashboard.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Iterator;
import org.kibitz.dashboard.view.GameDetail;
import org.kibitz.events.Json;

/** A game's JSON in parts, so that a long game is never in memory whole. */
final class GameJsonParts implements Iterator<byte[]> {
    private static final int RECORDS_A_PART = 100;

    private final Iterator<String> records;
    private String opening;
    private String separator = "";
    private boolean ended;

    GameJsonParts(GameDetail detail) {
        String game = new String(Json.write(detail.shown()), UTF_8);
        this.opening = game.substring(0, game.length() - 1) + ",\"records\":[";
        this.records = detail.records().iterator();
    }

    @Override
    public boolean hasNext() {
        return !ended;
    }

    @Override
    public byte[] next() {
        StringBuilder part = new StringBuilder(opening);
        opening = "";
        for (int count = 0; count < RECORDS_A_PART && records.hasNext(); count++) {
            part.append(separator).append(records.next());
            separator = ",";
        }
        ended = !records.hasNext();
        return part.append(ended ? "]}" : "").toString().getBytes(UTF_8);
    }
}
