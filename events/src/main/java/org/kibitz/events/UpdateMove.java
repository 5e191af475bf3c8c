package org.kibitz.events;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One move of an update, as UCI or SAN.
 *
 * @param clockMs the mover's clock after the move
 * @param spentMs the time the move took, where the source says so itself
 * @param provisional whether the source may have put the running clock in the place of {@code clockMs}, as relays do
 *     with a game's last two moves
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record UpdateMove(
        @Nullable String uci,
        @Nullable String san,
        @Nullable Long clockMs,
        @Nullable Long spentMs,
        @Nullable Instant playedAt,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean provisional) {

    public UpdateMove {
        if (uci == null && san == null) {
            throw new IllegalArgumentException("a move needs uci or san");
        }
        if ((clockMs != null && clockMs < 0) || (spentMs != null && spentMs < 0)) {
            throw new IllegalArgumentException("clockMs and spentMs cannot be negative");
        }
    }

    /** A move whose clock is the one that it was made with. */
    public UpdateMove(
            @Nullable String uci,
            @Nullable String san,
            @Nullable Long clockMs,
            @Nullable Long spentMs,
            @Nullable Instant playedAt) {
        this(uci, san, clockMs, spentMs, playedAt, false);
    }

    public UpdateMove asProvisional() {
        return new UpdateMove(uci, san, clockMs, spentMs, playedAt, true);
    }
}
