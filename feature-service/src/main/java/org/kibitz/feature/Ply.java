package org.kibitz.feature;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.UpdateMove;

/**
 * A legal move in canonical form, with what the sources said about it.
 *
 * @param provisional whether {@code clockMs} may be a running clock, which the source has yet to replace
 * @param runningMs the running clock that the source last wrote in the place of {@code clockMs}
 */
record Ply(
        String uci,
        String san,
        @Nullable Long clockMs,
        @Nullable Long elapsedMs,
        @Nullable Instant playedAt,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean provisional,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Long runningMs) {
    static Ply of(String uci, String san, UpdateMove move) {
        return new Ply(uci, san, move.clockMs(), move.spentMs(), move.playedAt(), move.provisional(), null);
    }

    /** True without looking at the board; another spelling may still be the same move. */
    boolean spelledAs(UpdateMove move) {
        return move.uci() == null ? san.equals(move.san()) : uci.equals(move.uci());
    }

    /** A corrected clock voids the elapsed time that came with the wrong one. */
    Ply merged(UpdateMove move, boolean mayCorrect) {
        boolean corrected = mayCorrect && clockMs != null && move.clockMs() != null && !clockMs.equals(move.clockMs());
        boolean clockTaken = move.clockMs() != null && (mayCorrect || clockMs == null);
        return new Ply(
                uci,
                san,
                TagMerger.merge(clockMs, move.clockMs(), mayCorrect),
                corrected ? move.spentMs() : TagMerger.merge(elapsedMs, move.spentMs(), mayCorrect),
                TagMerger.merge(playedAt, move.playedAt(), mayCorrect),
                clockTaken ? move.provisional() : provisional,
                clockTaken ? null : runningMs);
    }

    Ply overwrittenWith(long readingMs) {
        return new Ply(uci, san, clockMs, elapsedMs, playedAt, provisional, readingMs);
    }

    boolean timedAs(Ply other) {
        return Objects.equals(clockMs, other.clockMs) && Objects.equals(elapsedMs, other.elapsedMs);
    }
}
