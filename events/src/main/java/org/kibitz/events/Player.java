package org.kibitz.events;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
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

    private static final Set<String> PLACEHOLDERS =
            Set.of("", "nn", "nnnn", "noname", "anonymous", "unknown", "white", "black", "bye", "tba", "tbd");
    private static final Pattern PUNCTUATION = Pattern.compile("[.,? ]");

    /** A player with no team or federation. */
    public Player(@Nullable String id, @Nullable String name, @Nullable Integer rating, @Nullable String title) {
        this(id, name, rating, title, null, null);
    }

    /** Whether a name stands for nobody in particular, as {@code N.N.} does. */
    public static boolean isPlaceholder(String name) {
        return PLACEHOLDERS.contains(PUNCTUATION.matcher(name).replaceAll("").toLowerCase(Locale.ROOT));
    }
}
