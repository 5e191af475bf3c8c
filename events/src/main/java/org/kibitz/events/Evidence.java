package org.kibitz.events;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * The figures that an {@link Alert} rests on. It has only the parts that its type uses.
 *
 * @param move such as {@code 12... Nf6}
 * @param side who made the move
 * @param cause why a game is stuck or a source has stalled
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Evidence(
        @Nullable String move,
        @Nullable Side side,
        @Nullable Score score,
        @Nullable Think think,
        @Nullable Clock clock,
        @Nullable String cause) {

    /**
     * A change of score, from White's view.
     *
     * @param sincePly the ply after which the win percent was {@code winPercentBefore}
     * @param depth of the search after the move; null for an exact score
     * @param better the engine's choice in place of a blunder, in SAN
     */
    public record Score(
            int sincePly,
            double winPercentBefore,
            double winPercent,
            @Nullable Integer cp,
            @Nullable Integer mate,
            @Nullable Integer depth,
            @Nullable String better) {}

    /** @param percentile where the time fell in the prediction made for it */
    public record Think(long spentMs, double percentile) {}

    /**
     * One side's clock, and what its next moves earn.
     *
     * @param incrementMs increment or delay; null if it is not known
     * @param movesToControl null in the last period
     */
    public record Clock(
            long leftMs,
            @Nullable Long incrementMs,
            @Nullable Integer movesToControl) {}

    public static Evidence of(PlyRecord move, Score score) {
        return new Evidence(numbered(move), move.color(), score, null, null, null);
    }

    public static Evidence of(PlyRecord move, Think think) {
        return new Evidence(numbered(move), move.color(), null, think, null, null);
    }

    public static Evidence of(PlyRecord move, Clock clock) {
        return new Evidence(numbered(move), move.color(), null, null, clock, null);
    }

    public static Evidence ofCause(String cause) {
        return new Evidence(null, null, null, null, null, cause);
    }

    /** The move with its number, such as {@code 12... Nf6}. */
    public static String numbered(PlyRecord move) {
        String number = move.fenBefore().substring(move.fenBefore().lastIndexOf(' ') + 1);
        return number + (move.color() == Side.WHITE ? ". " : "... ") + move.san();
    }
}
