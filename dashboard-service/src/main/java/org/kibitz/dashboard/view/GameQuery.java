package org.kibitz.dashboard.view;

import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.Game;
import org.kibitz.events.Mode;

/** Which games to list. A null part leaves none out. */
public record GameQuery(
        int limit,
        @Nullable Cursor after,
        @Nullable Status status,
        @Nullable Mode mode) {
    private static final int DEFAULT_LIMIT = 100;
    private static final int MAX_LIMIT = 1_000;

    /** Whether a game has a result. */
    public enum Status {
        PLAYING,
        FINISHED
    }

    /**
     * Reads the parameters of a request. An empty one counts as not given.
     *
     * @throws IllegalArgumentException naming the parameter and what it may be
     */
    public static GameQuery parse(
            @Nullable String limit, @Nullable String cursor, @Nullable String status, @Nullable String mode) {
        return new GameQuery(
                limit(limit),
                cursor(cursor),
                choice("status", status, Status.values()),
                choice("mode", mode, Mode.values()));
    }

    boolean matches(Game game) {
        return (mode == null || mode == game.mode())
                && (status == null || (status == Status.PLAYING) == (game.result() == null));
    }

    private static int limit(@Nullable String text) {
        if (text == null || text.isEmpty()) {
            return DEFAULT_LIMIT;
        }
        int limit = text.matches("[0-9]{1,9}") ? Integer.parseInt(text) : 0;
        if (limit < 1 || limit > MAX_LIMIT) {
            throw new IllegalArgumentException("limit must be a whole number from 1 to " + MAX_LIMIT + ", not " + text);
        }
        return limit;
    }

    private static @Nullable Cursor cursor(@Nullable String text) {
        try {
            return text == null || text.isEmpty() ? null : Cursor.parse(text);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("cursor must be the value of next from an earlier page, not " + text, e);
        }
    }

    private static <E extends Enum<E>> @Nullable E choice(String name, @Nullable String text, E[] choices) {
        if (text == null || text.isEmpty()) {
            return null;
        }
        StringJoiner allowed = new StringJoiner(" or ");
        for (E choice : choices) {
            String word = choice.name().toLowerCase(Locale.ROOT);
            if (word.equals(text)) {
                return choice;
            }
            allowed.add(word);
        }
        throw new IllegalArgumentException(name + " must be " + allowed + ", not " + text);
    }
}
