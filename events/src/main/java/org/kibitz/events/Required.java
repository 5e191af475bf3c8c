package org.kibitz.events;

import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Checks on fields that JSON from outside may have left out. */
final class Required {
    private Required() {}

    static <T> T value(@Nullable T value, String field) {
        if (value == null) {
            throw new IllegalArgumentException(field + " is missing");
        }
        return value;
    }

    static String text(@Nullable String value, String field) {
        return value(value == null || value.isBlank() ? null : value, field);
    }

    static <T> List<T> each(List<T> values, String field) {
        if (values.stream().anyMatch(Objects::isNull)) {
            throw new IllegalArgumentException(field + " holds a null");
        }
        return List.copyOf(values);
    }

    static void envelope(@Nullable String gameId, @Nullable Mode mode, @Nullable Instant receivedAt) {
        // Stored keys are an id and a suffix, so an id with the separator in it could reach another game's state.
        if (!GameIds.isSafe(text(gameId, "gameId"))) {
            throw new IllegalArgumentException("gameId is not safe in a URL");
        }
        value(mode, "mode");
        value(receivedAt, "receivedAt");
    }
}
