package org.kibitz.events;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A reason for an operator to look at a player's games. It is never public.
 *
 * @param id the same for one player, speed and type; a later review replaces an earlier one
 * @param version the {@link Profile#version} that it was made from
 * @param withdrawn whether later games or a correction took the reason away
 * @param note says that this is no verdict
 * @param games those that the evidence is from, oldest first
 */
public record Review(
        String id,
        long version,
        Type type,
        String playerId,
        @Nullable String name,
        Profile.Speed speed,
        boolean withdrawn,
        String summary,
        String note,
        Evidence evidence,
        List<Game> games)
        implements Message {
    public Review {
        Required.text(id, "id");
        Required.text(playerId, "playerId");
        Required.value(evidence, "evidence");
        games = Required.each(Required.value(games, "games"), "games");
    }

    /** Play far above or below the listed rating, or move times that do not follow the position's difficulty. */
    public enum Type {
        ABOVE,
        BELOW,
        TIMING
    }

    /**
     * What was found.
     *
     * @param measured the games' mean {@code own} estimate, or for {@link Type#TIMING} their mean {@code timeFit}
     * @param expected the same for ordinary players of this listed rating
     * @param deviations how far apart the two are, in standard deviations of ordinary players
     * @param threshold the deviations from which a review is made
     */
    public record Evidence(double measured, double expected, double deviations, double threshold) {}

    /** @param own the estimate from this player's moves alone, on the Lichess scale */
    public record Game(
            String gameId,
            @Nullable String date,
            @Nullable Integer listed,
            @Nullable Integer own,
            @Nullable Double accuracy,
            @Nullable Double timeFit) {}

    public Review withdrawnAt(long newVersion) {
        return new Review(id, newVersion, type, playerId, name, speed, true, summary, note, evidence, games);
    }

    @Override
    public String messageKey() {
        return playerId;
    }

    @Override
    public String messageId() {
        return id + ":" + version;
    }

    @Override
    public String messageType() {
        return "review";
    }
}
