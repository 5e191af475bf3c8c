package org.kibitz.events;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * A player as the source lists them.
 *
 * @param id null for an unknown player, who must never be pooled with another
 * @param federation as the source wrote it, which is usually FIDE's three letters
 */
public record Player(
        @Nullable String id,
        @Nullable String name,
        @Nullable Integer rating,
        @Nullable String title,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String team,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String federation) {

    /** A player with no team or federation. */
    public Player(@Nullable String id, @Nullable String name, @Nullable Integer rating, @Nullable String title) {
        this(id, name, rating, title, null, null);
    }
}
