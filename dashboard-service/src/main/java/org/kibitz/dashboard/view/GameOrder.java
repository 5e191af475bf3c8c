package org.kibitz.dashboard.view;

import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.DateRange;
import org.kibitz.dashboard.archive.ArchiveSearch.Listing;

/** The orders of the list of games. Ties stay in order of first appearance. */
public enum GameOrder {
    /** By first appearance. */
    OLDEST,
    NEWEST,
    /** By event, round and board. */
    ROUND,
    /** By the day of the game, then as {@link #ROUND}. */
    DATE;

    private static final Pattern NUMBER = Pattern.compile("0*(\\d{1,9})");
    private static final String UNKNOWN_LAST = "\uffff";

    boolean byTags() {
        return this == ROUND || this == DATE;
    }

    /** A text that sorts as the game does, for an order that is {@link #byTags}. */
    String key(Listing game) {
        int day = DateRange.day(game.date());
        String date = this == DATE && day > 0 ? String.valueOf(day) : null;
        return String.join("\n", natural(date), natural(game.event()), natural(game.round()), natural(game.board()));
    }

    /** Puts each number's length before it, so that 2 sorts before 10. */
    private static String natural(@Nullable String text) {
        return text == null
                ? UNKNOWN_LAST
                : NUMBER.matcher(text.toLowerCase(Locale.ROOT))
                        .replaceAll(number -> number.group(1).length() + number.group(1));
    }
}
