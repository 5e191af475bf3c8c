package org.kibitz.http;

import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a caller may do, in rising order. */
public enum AccessLevel {
    NONE,
    READ,
    WRITE,
    /** Also bypasses minimum delays, and sees what is hidden. */
    OPERATOR;

    public boolean covers(AccessLevel needed) {
        return compareTo(needed) >= 0;
    }

    /** The {@link Roles} of a caller at this level. */
    Set<String> roles() {
        return Stream.of(READ, WRITE, OPERATOR)
                .filter(this::covers)
                .map(level -> level.name().toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
    }
}
