package org.kibitz.dashboard.channel;

import org.kibitz.events.GameIds;

/**
 * A rule for choosing the game to show.
 *
 * @param value the game, board or player; empty for the most exciting game
 */
public record Follow(By by, String value) {
    public static final String EXCITING = "exciting";

    public enum By {
        GAME,
        BOARD,
        PLAYER,
        EXCITEMENT
    }

    /** @throws IllegalArgumentException naming the forms that it may have */
    public static Follow parse(String text) {
        if (text.equals(EXCITING)) {
            return new Follow(By.EXCITEMENT, "");
        }
        String[] parts = text.split(":", 2);
        String value = parts.length < 2 ? "" : parts[1].strip();
        return switch (value.isEmpty() ? "" : parts[0]) {
            case "game" -> new Follow(By.GAME, GameIds.safe(parts[1]));
            case "board" -> new Follow(By.BOARD, value);
            case "player" -> new Follow(By.PLAYER, value);
            default ->
                throw new IllegalArgumentException(
                        "follow must be game:ID, board:N, player:ID or exciting, not " + text);
        };
    }
}
