package org.kibitz.dashboard.view;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.Game;
import org.kibitz.dashboard.archive.DocumentKind;
import org.kibitz.dashboard.archive.MoveSummary;
import org.kibitz.dashboard.channel.GameSelector;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Mode;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Rewind;
import org.kibitz.events.RunningClocks;
import org.kibitz.events.Start;

/** A game after one event, linked to the game before it. There is one for every move, so it is small. Immutable. */
final class GameSnapshot {
    private final Instant at;
    private final DocumentKind kind;
    private final Game tags;
    private final @Nullable Ply tip;
    private final @Nullable GameSnapshot previous;
    private final int events;
    private final Instant clocksReadAt;
    private final @Nullable Correction correction;

    /** A rewind and the events up to {@code lastSeq}, which send the line again. */
    private record Correction(GameSnapshot before, long lastSeq) {}

    private GameSnapshot(
            Instant at,
            DocumentKind kind,
            Game tags,
            @Nullable Ply tip,
            @Nullable GameSnapshot previous,
            @Nullable Correction correction) {
        this.correction = correction;
        this.at = at;
        this.kind = kind;
        this.tags = tags;
        this.tip = tip;
        this.previous = previous;
        this.events = previous == null ? 1 : previous.events + 1;
        this.clocksReadAt = kind == DocumentKind.HEADER
                        && previous != null
                        && Objects.equals(tags.runningClocks(), previous.runningClocks())
                ? previous.clocksReadAt
                : at;
    }

    /**
     * @param before null only for a start
     * @param unjoined the event's JSON, if it waits for the join
     */
    static GameSnapshot after(@Nullable GameSnapshot before, GameEvent event, Instant at, byte @Nullable [] unjoined) {
        Ply tip = before == null ? null : before.tip;
        if (event instanceof PlyRecord move) {
            return requireNonNull(before).afterMove(MoveSummary.of(move), at, unjoined);
        }
        Game game = Game.after(before == null ? null : before.game(), event);
        Ply kept = Ply.upTo(tip, game.plies());
        if (before == null || event instanceof Start) {
            return new GameSnapshot(at, DocumentKind.of(event), game, kept, before, null);
        }
        if (event instanceof Rewind rewind) {
            Game resumed = kept == null ? game : game.withTurn(kept.playedAt(), null);
            return new GameSnapshot(
                    at, DocumentKind.REWIND, resumed, kept, before, new Correction(before, rewind.lastSeq()));
        }
        return new GameSnapshot(at, DocumentKind.of(event), game, kept, before, before.correctionWith(event.seq()));
    }

    GameSnapshot afterMove(MoveSummary move, Instant time, byte @Nullable [] unjoined) {
        Correction within = correctionWith(move.seq());
        Ply replaced = within == null ? null : Ply.upTo(within.before().tip, move.ply());
        boolean timedBySource = !move.playedAt().equals(move.receivedAt());
        Instant playedAt = replaced == null || replaced.number() != move.ply() || timedBySource
                ? move.playedAt()
                : replaced.playedAt();
        return new GameSnapshot(
                time, DocumentKind.MOVE, tags, new Ply(move, time, playedAt, tip, unjoined), this, within);
    }

    private @Nullable Correction correctionWith(long nextSeq) {
        return correction != null && nextSeq <= correction.lastSeq() ? correction : null;
    }

    /** When the view learnt of the event. */
    Instant at() {
        return at;
    }

    /** When the view learnt of the last event that was more than a change of tags. */
    Instant clocksReadAt() {
        return clocksReadAt;
    }

    @Nullable
    RunningClocks runningClocks() {
        return kind == DocumentKind.MOVE ? clocksBeforeCorrection() : tags.runningClocks();
    }

    /** They still hold once a correction has brought the line back to the same turn. */
    private @Nullable RunningClocks clocksBeforeCorrection() {
        return correction != null && correction.before().plies() == plies()
                ? correction.before().runningClocks()
                : null;
    }

    /** This, or the game before a correction that has yet to be completed, whose steps were never on the board. */
    GameSnapshot whole() {
        return correction != null && seq() < correction.lastSeq() ? correction.before() : this;
    }

    DocumentKind kind() {
        return kind;
    }

    /** The line's last move; an earlier ply where the topic lacked the last. */
    @Nullable
    Ply tip() {
        return tip;
    }

    @Nullable
    GameSnapshot previous() {
        return previous;
    }

    /** How many moments there are up to this one. */
    int events() {
        return events;
    }

    /** The game after its last event that was no move: right as to who plays it and where, and free to get. */
    Game tags() {
        return tags;
    }

    long seq() {
        return kind == DocumentKind.MOVE ? requireNonNull(tip).seq() : tags.seq();
    }

    int plies() {
        return kind == DocumentKind.MOVE ? requireNonNull(tip).number() : tags.plies();
    }

    boolean finished() {
        return kind != DocumentKind.MOVE && tags.result() != null;
    }

    /** With no {@code last}. */
    Game game() {
        if (kind != DocumentKind.MOVE) {
            return tags;
        }
        MoveSummary move = requireNonNull(tip).summary();
        Game game = tags.afterMove(move.revision(), move.seq(), move.ply(), tip.playedAt(), move.receivedAt());
        return correction == null ? game : game.withTurn(tip.playedAt(), runningClocks());
    }

    Excitement interest() {
        return tip == null ? Excitement.NONE : tip.interest();
    }

    GameSelector.Progress progress(Instant time) {
        // A game that arrived finished is over while its moves are analysed, unless a correction has opened it again.
        if (finished() || (tags.mode() == Mode.BACKFILL && tags.revision() == 0)) {
            return GameSelector.Progress.OVER;
        }
        if (plies() == 0) {
            return GameSelector.Progress.WAITING;
        }
        return time.isAfter(Staleness.overdueAt(this)) ? GameSelector.Progress.OVER : GameSelector.Progress.UNDER_WAY;
    }

    int excitement(Instant time) {
        return progress(time) == GameSelector.Progress.UNDER_WAY ? interest().excitement() : 0;
    }
}
