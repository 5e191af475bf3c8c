package org.kibitz.events;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The pipeline's input: a game's moves from some ply on. A snapshot starts from ply 0.
 *
 * @param gameId made safe for a URL by {@link GameIds#safe}
 * @param fromPly the number of plies before the first of {@code moves}
 * @param version an update with a lower one than seen is ignored
 * @param complete whether this is all there is of the game, so that a shorter line is a takeback
 * @param result {@code 1-0}, {@code 0-1} or {@code 1/2-1/2}; null or {@code *} while the game goes on
 * @param receivedAt when ingest got it; for other producers, the Kafka record's time is used
 * @param released whether this only says that the source was removed, so that another may correct the game
 */
public record Update(
        String source,
        String gameId,
        int fromPly,
        List<UpdateMove> moves,
        @Nullable Long version,
        boolean complete,
        @JsonUnwrapped GameTags tags,
        @Nullable String result,
        @Nullable String termination,
        @Nullable Instant receivedAt,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean released)
        implements Message {

    public static final int MAX_PLIES = 6_000;

    public Update {
        Required.text(source, "source");
        gameId = GameIds.safe(Required.text(gameId, "gameId"));
        moves = moves == null ? List.of() : Required.each(moves, "moves");
        if (fromPly < 0) {
            throw new IllegalArgumentException("fromPly cannot be negative");
        }
        if ((long) fromPly + moves.size() > MAX_PLIES) {
            throw new IllegalArgumentException("a game can have at most " + MAX_PLIES + " plies");
        }
        if (released && (!moves.isEmpty() || result != null)) {
            throw new IllegalArgumentException("an update with released can have no moves and no result");
        }
    }

    /** An update from a source that holds the game. */
    public Update(
            String source,
            String gameId,
            int fromPly,
            List<UpdateMove> moves,
            @Nullable Long version,
            boolean complete,
            GameTags tags,
            @Nullable String result,
            @Nullable String termination,
            @Nullable Instant receivedAt) {
        this(source, gameId, fromPly, moves, version, complete, tags, result, termination, receivedAt, false);
    }

    /** Says that a source was removed and no longer holds a game. The next source to send the game leads it. */
    public static Update release(String source, String gameId, Instant receivedAt) {
        return new Update(source, gameId, 0, List.of(), null, false, GameTags.NONE, null, null, receivedAt, true);
    }

    public Update withReceivedAt(Instant time) {
        return new Update(source, gameId, fromPly, moves, version, complete, tags, result, termination, time, released);
    }

    @Override
    public String messageKey() {
        return gameId;
    }

    @Override
    public String messageId() {
        return gameId + ":" + fromPly + "+" + moves.size() + ":" + receivedAt;
    }

    @Override
    public String messageType() {
        return "update";
    }
}
