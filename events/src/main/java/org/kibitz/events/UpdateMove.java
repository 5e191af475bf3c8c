package org.kibitz.events;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One move of an update, as UCI or SAN.
 *
 * @param clockMs the mover's clock after the move
 * @param spentMs the time the move took, where the source says so itself
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record UpdateMove(
        @Nullable String uci,
        @Nullable String san,
        @Nullable Long clockMs,
        @Nullable Long spentMs,
        @Nullable Instant playedAt) {

    public UpdateMove {
        if (uci == null && san == null) {
            throw new IllegalArgumentException("a move needs uci or san");
        }
        if ((clockMs != null && clockMs < 0) || (spentMs != null && spentMs < 0)) {
            throw new IllegalArgumentException("clockMs and spentMs cannot be negative");
        }
    }
}
