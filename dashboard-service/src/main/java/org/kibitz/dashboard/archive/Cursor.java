package org.kibitz.dashboard.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.DateTimeException;
import java.time.Instant;
import java.util.Base64;

/** A game's place in the list. It comes from the game's first event, so it holds across restarts and instances. */
public record Cursor(Instant firstSeen, String gameId) implements Comparable<Cursor> {
    public Cursor {
        firstSeen = Sql.storable(firstSeen);
    }

    /** @throws IllegalArgumentException if the text did not come from {@link #text} */
    public static Cursor parse(String text) {
        String[] parts = new String(Base64.getUrlDecoder().decode(text), UTF_8).split(" ", 2);
        if (parts.length < 2) {
            throw new IllegalArgumentException("the cursor names no game");
        }
        try {
            return new Cursor(Instant.parse(parts[0]), parts[1]);
        } catch (DateTimeException e) {
            throw new IllegalArgumentException("the cursor has no time", e);
        }
    }

    /** Safe in a URL. */
    public String text() {
        return Base64.getUrlEncoder().withoutPadding().encodeToString((firstSeen + " " + gameId).getBytes(UTF_8));
    }

    @Override
    public int compareTo(Cursor other) {
        int byTime = firstSeen.compareTo(other.firstSeen);
        return byTime != 0 ? byTime : gameId.compareTo(other.gameId);
    }
}
