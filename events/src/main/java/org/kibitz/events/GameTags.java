package org.kibitz.events;

import org.jspecify.annotations.Nullable;

/**
 * What is known of a game apart from its moves and result. In JSON these fields stand at their holder's top level.
 *
 * @param timeControl as the source wrote it
 * @param fen the first position; in an update, null for the standard one
 * @param variant {@code standard} or {@code chess960}
 * @param simulatedClocks true where the clocks were made up, as in the sample games
 */
public record GameTags(
        @Nullable Player white,
        @Nullable Player black,
        @Nullable String event,
        @Nullable String site,
        @Nullable String date,
        @Nullable String round,
        @Nullable String board,
        @Nullable String timeControl,
        @Nullable String fen,
        @Nullable String variant,
        @Nullable Platform platform,
        @Nullable Boolean simulatedClocks) {

    public static final GameTags NONE =
            new GameTags(null, null, null, null, null, null, null, null, null, null, null, null);

    public @Nullable Player player(Side side) {
        return side == Side.WHITE ? white : black;
    }
}
