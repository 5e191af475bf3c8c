package org.kibitz.events;

import org.jspecify.annotations.Nullable;

/**
 * A player as the source lists them.
 *
 * @param id null for an unknown player, who must never be pooled with another
 */
public record Player(
        @Nullable String id,
        @Nullable String name,
        @Nullable Integer rating,
        @Nullable String title) {}
