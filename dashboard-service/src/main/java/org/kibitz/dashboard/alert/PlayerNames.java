package org.kibitz.dashboard.alert;

import org.jspecify.annotations.Nullable;
import org.kibitz.events.GameTags;
import org.kibitz.events.Player;
import org.kibitz.events.Side;

/** The players as an alert's text names them: on one line, and not too long. */
record PlayerNames(String white, String black) {
    private static final int LONGEST = 80;

    static PlayerNames of(GameTags tags) {
        return new PlayerNames(name(tags.white(), "White"), name(tags.black(), "Black"));
    }

    String of(Side side) {
        return side == Side.WHITE ? white : black;
    }

    private static String name(@Nullable Player player, String otherwise) {
        String name = player == null ? null : player.name();
        if (name == null || name.isBlank()) {
            return otherwise;
        }
        int[] letters = name.replaceAll("[\\p{Cc}\\p{Z}]+", " ")
                .codePoints()
                .limit(LONGEST)
                .toArray();
        return new String(letters, 0, letters.length);
    }
}
