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
 * @param result as in {@link Finish}; null or {@code *} while the game goes on, unless it {@link #endsWithoutResult()}
 * @param termination why the game ended: one of {@link Terminations}, or any text for a game that was played out
 * @param receivedAt when ingest got it; for other producers, the Kafka record's time is used
 * @param released whether this only says that the source was removed, so that another may correct the game
 * @param runningClocks what the clocks show after the last of {@code moves}, where the source says so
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
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean released,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable RunningClocks runningClocks)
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
        this(source, gameId, fromPly, moves, version, complete, tags, result, termination, receivedAt, false, null);
    }

    /** Says that a source was removed and no longer holds a game. The next source to send the game leads it. */
    public static Update release(String source, String gameId, Instant receivedAt) {
        return new Update(source, gameId, 0, List.of(), null, false, GameTags.NONE, null, null, receivedAt, true, null);
    }

    public Update withReceivedAt(Instant time) {
        return new Update(
                source,
                gameId,
                fromPly,
                moves,
                version,
                complete,
                tags,
                result,
                termination,
                time,
                released,
                runningClocks);
    }

    /** The same update from another source, for another game, or with other tags. */
    public Update withIdentity(String source, String gameId, GameTags tags) {
        return new Update(
                source,
                gameId,
                fromPly,
                moves,
                version,
                complete,
                tags,
                result,
                termination,
                receivedAt,
                released,
                runningClocks);
    }

    public Update withMoves(int fromPly, List<UpdateMove> moves, boolean complete) {
        return new Update(
                source,
                gameId,
                fromPly,
                moves,
                version,
                complete,
                tags,
                result,
                termination,
                receivedAt,
                released,
                runningClocks);
    }

    public Update withEnding(@Nullable String result, @Nullable String termination) {
        return new Update(
                source,
                gameId,
                fromPly,
                moves,
                version,
                complete,
                tags,
                result,
                termination,
                receivedAt,
                released,
                runningClocks);
    }

    public Update withRunningClocks(@Nullable RunningClocks clocks) {
        return new Update(
                source,
                gameId,
                fromPly,
                moves,
                version,
                complete,
                tags,
                result,
                termination,
                receivedAt,
                released,
                clocks);
    }

    /** Whether the game is over with the result {@code *}, as one that was aborted or never played is. */
    public boolean endsWithoutResult() {
        boolean noResult = result == null || result.isBlank() || result.strip().equals(Finish.NO_RESULT);
        return noResult && Terminations.standard(termination) != null;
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
