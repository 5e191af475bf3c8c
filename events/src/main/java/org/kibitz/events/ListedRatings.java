package org.kibitz.events;

import org.jspecify.annotations.Nullable;

/**
 * The ratings that a game's source lists. Each move carries them so that its chances need no state. The blind estimate
 * must never read them, nor {@link Eval#outcome}, which follows from them.
 *
 * @param platform tells which scale they are on
 */
public record ListedRatings(
        @Nullable Integer whiteRating,
        @Nullable Integer blackRating,
        @Nullable Platform platform) {

    /** Null where the tags give none of it. */
    public static @Nullable ListedRatings of(GameTags tags) {
        Integer white = rating(tags.white());
        Integer black = rating(tags.black());
        return white == null && black == null && tags.platform() == null
                ? null
                : new ListedRatings(white, black, tags.platform());
    }

    /** Null also for the 0 that some sources write for an unrated player. */
    public @Nullable Integer rating(Side side) {
        Integer rating = side == Side.WHITE ? whiteRating : blackRating;
        return rating == null || rating <= 0 ? null : rating;
    }

    private static @Nullable Integer rating(@Nullable Player player) {
        return player == null ? null : player.rating();
    }
}
