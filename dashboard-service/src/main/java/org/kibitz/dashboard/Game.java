package org.kibitz.dashboard;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.FinalPly;
import org.kibitz.events.Finish;
import org.kibitz.events.GameAccuracy;
import org.kibitz.events.GameEvent;
import org.kibitz.events.GameTags;
import org.kibitz.events.Header;
import org.kibitz.events.Message;
import org.kibitz.events.Mode;
import org.kibitz.events.Platform;
import org.kibitz.events.Player;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Rewind;
import org.kibitz.events.Start;
import org.kibitz.events.Stuck;

/**
 * The game object: a game's state after the event with this {@code seq}.
 *
 * @param source null only if the game's start was lost
 * @param result null while the game goes on
 * @param stuck null unless the game waits at a move that cannot be played
 * @param turnStartedAt when the side to move began to think
 * @param updatedAt when ingest got the newest event
 * @param last the newest ply's record
 * @param accuracy null where the line's records are not all known
 * @param renewal how often deep results have changed the state since the event with this {@code seq}
 */
public record Game(
        String gameId,
        int revision,
        long seq,
        Mode mode,
        @Nullable String source,
        @Nullable Player white,
        @Nullable Player black,
        @Nullable String event,
        @Nullable String site,
        @Nullable String date,
        @Nullable String round,
        @Nullable String board,
        @Nullable String timeControl,
        @Nullable String variant,
        @Nullable Platform platform,
        @Nullable Boolean simulatedClocks,
        @Nullable String startFen,
        @Nullable String result,
        @Nullable String termination,
        @Nullable Stuck stuck,
        int plies,
        Instant turnStartedAt,
        Instant updatedAt,
        @Nullable PlyRecord last,
        @Nullable GameAccuracy accuracy,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) int renewal)
        implements Message {

    /** The state that the game's events alone give, with no accuracy. */
    public Game(
            String gameId,
            int revision,
            long seq,
            Mode mode,
            @Nullable String source,
            @Nullable Player white,
            @Nullable Player black,
            @Nullable String event,
            @Nullable String site,
            @Nullable String date,
            @Nullable String round,
            @Nullable String board,
            @Nullable String timeControl,
            @Nullable String variant,
            @Nullable Platform platform,
            @Nullable Boolean simulatedClocks,
            @Nullable String startFen,
            @Nullable String result,
            @Nullable String termination,
            @Nullable Stuck stuck,
            int plies,
            Instant turnStartedAt,
            Instant updatedAt,
            @Nullable PlyRecord last) {
        this(
                gameId,
                revision,
                seq,
                mode,
                source,
                white,
                black,
                event,
                site,
                date,
                round,
                board,
                timeControl,
                variant,
                platform,
                simulatedClocks,
                startFen,
                result,
                termination,
                stuck,
                plies,
                turnStartedAt,
                updatedAt,
                last,
                null,
                0);
    }

    private record Play(
            @Nullable String result,
            @Nullable String termination,
            int plies,
            Instant turnStartedAt,
            @Nullable PlyRecord last) {

        static Play from(Instant time, int plies, @Nullable PlyRecord last) {
            return new Play(null, null, plies, time, last);
        }
    }

    /** The state after an event. A rewind that withdraws moves leaves {@code last} null: see {@link #withLine}. */
    public static Game after(@Nullable Game before, GameEvent event) {
        if (event instanceof Start start) {
            return of(event, start.source(), start.tags(), null, Play.from(event.receivedAt(), 0, null));
        }
        Game game =
                before != null ? before : of(event, null, GameTags.NONE, null, Play.from(event.receivedAt(), 0, null));
        return event instanceof Header header
                ? of(event, game.source, header.tags(), header.stuck(), game.play(event))
                : of(event, game.source, game.tags(), game.stuck, game.play(event));
    }

    /** For a holder of the whole line. A finished game keeps its last record as a {@link FinalPly}. */
    public Game withLine(@Nullable PlyRecord newest, @Nullable GameAccuracy ofLine) {
        return with(newest == null || result == null ? newest : FinalPly.of(newest), ofLine, renewal);
    }

    public Game withAccuracy(@Nullable GameAccuracy ofLine) {
        return with(last, ofLine, renewal);
    }

    /** Marks the state as a later one than the last with its {@code seq}. */
    public Game renewed() {
        return with(last, accuracy, renewal + 1);
    }

    @Override
    public String messageKey() {
        return gameId;
    }

    @Override
    public String messageId() {
        return gameId + ":" + seq + (renewal == 0 ? "" : ":" + renewal);
    }

    @Override
    public String messageType() {
        return "game";
    }

    private Game with(@Nullable PlyRecord newest, @Nullable GameAccuracy ofLine, int renewals) {
        return new Game(
                gameId,
                revision,
                seq,
                mode,
                source,
                white,
                black,
                event,
                site,
                date,
                round,
                board,
                timeControl,
                variant,
                platform,
                simulatedClocks,
                startFen,
                result,
                termination,
                stuck,
                plies,
                turnStartedAt,
                updatedAt,
                newest,
                ofLine,
                renewals);
    }

    private Play play(GameEvent next) {
        if (next instanceof PlyRecord move) {
            return Play.from(Objects.requireNonNullElse(move.playedAt(), move.receivedAt()), move.ply(), move);
        }
        if (next instanceof Rewind rewind) {
            return rewind.ply() < plies
                    ? Play.from(rewind.receivedAt(), rewind.ply(), null)
                    : Play.from(turnStartedAt, plies, last);
        }
        if (next instanceof Finish finish) {
            return new Play(finish.result(), finish.termination(), plies, turnStartedAt, last);
        }
        return new Play(result, termination, plies, turnStartedAt, last);
    }

    private GameTags tags() {
        return new GameTags(
                white,
                black,
                event,
                site,
                date,
                round,
                board,
                timeControl,
                startFen,
                variant,
                platform,
                simulatedClocks);
    }

    private static Game of(GameEvent newest, @Nullable String source, GameTags tags, @Nullable Stuck stuck, Play play) {
        return new Game(
                newest.gameId(),
                newest.revision(),
                newest.seq(),
                newest.mode(),
                source,
                tags.white(),
                tags.black(),
                tags.event(),
                tags.site(),
                tags.date(),
                tags.round(),
                tags.board(),
                tags.timeControl(),
                tags.variant(),
                tags.platform(),
                tags.simulatedClocks(),
                tags.fen(),
                play.result(),
                play.termination(),
                stuck,
                play.plies(),
                play.turnStartedAt(),
                newest.receivedAt(),
                play.last());
    }
}
