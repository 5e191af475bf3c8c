package org.kibitz.cli.deadletter;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What is kept in memory of a dead letter, which can have megabytes.
 *
 * @param id the letter's {@code ce_id}
 * @param letter where the letter is
 * @param source where the record that it reports was read
 * @param valueHash of the value that it embeds; null if it gives only the record's position
 * @param resentAt when that record was last sent again
 */
record DeadLetterSummary(
        String id,
        String service,
        Instant at,
        RecordPosition letter,
        RecordPosition source,
        String cause,
        boolean partlyUsed,
        @Nullable Integer valueHash,
        @Nullable Instant resentAt) {}
