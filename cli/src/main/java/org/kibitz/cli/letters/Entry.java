package org.kibitz.cli.letters;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What is kept in memory of a dead letter, which can have megabytes.
 *
 * @param id the letter's {@code ce_id}
 * @param letter where the letter is
 * @param about where the record that it reports was read
 * @param valueHash of the value that it quotes; null if it only names the record
 * @param resentAt when that record was last sent again
 */
record Entry(
        String id,
        String service,
        Instant at,
        Place letter,
        Place about,
        String cause,
        boolean partlyUsed,
        @Nullable Integer valueHash,
        @Nullable Instant resentAt) {}
