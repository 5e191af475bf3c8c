package org.kibitz.rating.move;

import org.jspecify.annotations.Nullable;
import org.kibitz.events.Features;
import org.kibitz.events.Side;

/**
 * One move, ready for the networks and the tallies.
 *
 * @param gameSeconds as {@link MoveInput#GAME_SECONDS}; NaN if unknown
 * @param timed whether its think time was read
 * @param think as {@link Difficulty#think}
 */
public record Clues(
        Side side,
        Features.Phase phase,
        @SuppressWarnings("ArrayRecordComponent") short[] codes,
        float gameSeconds,
        boolean timed,
        float difficulty,
        float think,
        @Nullable Verdict verdict) {
    public Clues withoutEngine() {
        return new Clues(side, phase, codes, gameSeconds, timed, difficulty, think, null);
    }

    public Clues withoutClocks(Coder coder, boolean keepControl) {
        float seconds = keepControl ? gameSeconds : Float.NaN;
        return new Clues(side, phase, coder.untimed(codes, keepControl), seconds, false, 0, Float.NaN, verdict);
    }
}
