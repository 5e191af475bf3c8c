package org.kibitz.ingest.manage;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import org.jspecify.annotations.Nullable;
import org.kibitz.ingest.source.SourceStatus;

/**
 * A source as {@code /api/sources} shows it.
 *
 * @param id stands for the name in a path
 * @param label its games' {@code source} as the public sees it
 * @param configured whether an instance has it on its command line or in its configuration
 * @param instance the ingest instance that follows it
 */
public record SourceView(
        String id,
        @JsonUnwrapped SourceStatus status,
        String label,
        boolean configured,
        @Nullable String timeControl,
        @Nullable Long minDelayMs,
        @Nullable String instance) {}
