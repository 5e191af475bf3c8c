package org.kibitz.events;

import java.time.Instant;
import java.util.regex.Pattern;

/** A request that a game be analysed first and further, until a time. */
public record Pin(String gameId, Instant expiresAt) {
    public static final long MAX_SECONDS = 3600;

    private static final Pattern GAME_ID = Pattern.compile("[A-Za-z0-9_][A-Za-z0-9._~-]{0,99}");

    public Pin {
        if (gameId == null || !GAME_ID.matcher(gameId).matches()) {
            throw new IllegalArgumentException("gameId must be a game's id, as GET /api/games gives it");
        }
        if (expiresAt == null) {
            throw new IllegalArgumentException("expiresAt is missing");
        }
    }
}
