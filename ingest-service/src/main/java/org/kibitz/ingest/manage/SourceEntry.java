package org.kibitz.ingest.manage;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What the operator has said about a source over HTTP. This is the value on the sources topic.
 *
 * @param name the {@code source} of its updates
 * @param source what to follow, which can hold a password; null if this only holds a configured source's settings
 * @param timeControl replaces that of each of its games
 * @param minDelayMs how long the public must wait for its moves, at least; ingest itself holds nothing back
 * @param startedAt a change of it starts the source afresh; null for a configured one that was never started afresh
 * @param label what the public sees in place of the name; null for the default
 */
public record SourceEntry(
        String name,
        @Nullable String source,
        @Nullable String timeControl,
        @Nullable Long minDelayMs,
        @Nullable Instant startedAt,
        @Nullable String label) {
    public SourceEntry {
        if (name == null || name.isBlank()) {
            throw new IllegalArgumentException("name is missing");
        }
    }

    /** That of a source about which the operator has said nothing. */
    public static SourceEntry unset(String name) {
        return new SourceEntry(name, null, null, null, null, null);
    }

    /** Leaves out what may be secret. */
    @Override
    public String toString() {
        return name;
    }
}
