package org.kibitz.feature;

import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.UpdateMove;

/** A legal move in canonical form, with what the sources said about it. */
record Ply(
        String uci,
        String san,
        @Nullable Long clockMs,
        @Nullable Long elapsedMs,
        @Nullable Instant playedAt) {
    /** True without looking at the board; another spelling may still be the same move. */
    boolean spelledAs(UpdateMove move) {
        return move.uci() == null ? san.equals(move.san()) : uci.equals(move.uci());
    }

    /** A corrected clock voids the elapsed time that came with the wrong one. */
    Ply merged(UpdateMove move, boolean mayCorrect) {
        boolean corrected = mayCorrect && clockMs != null && move.clockMs() != null && !clockMs.equals(move.clockMs());
        return new Ply(
                uci,
                san,
                Known.merge(clockMs, move.clockMs(), mayCorrect),
                corrected ? move.spentMs() : Known.merge(elapsedMs, move.spentMs(), mayCorrect),
                Known.merge(playedAt, move.playedAt(), mayCorrect));
    }

    boolean timedAs(Ply other) {
        return Objects.equals(clockMs, other.clockMs) && Objects.equals(elapsedMs, other.elapsedMs);
    }
}
