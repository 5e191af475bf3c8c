package org.kibitz.dashboard.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.Game;
import org.kibitz.dashboard.disk.Batch;
import org.kibitz.dashboard.rules.Mark;
import org.kibitz.events.Alert;
import org.kibitz.events.DeepEval;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Message;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Start;

/**
 * Applies what the topics bring. Each change is written whole before it is shown, and a repeat changes nothing, so after
 * a crash or a failed write the same records can simply be read again. It needs the view's lock.
 */
final class Intake {
    private final Holdings all;
    private final Stamps stamps;
    private final Sweeper sweeper;
    private final Runnable beginAgain;

    /** What decides who may see a game, and when. */
    private record Standing(boolean hidden, boolean deleted, Duration leastDelay) {}

    /** @param beginAgain is run when what viewers may see has changed */
    Intake(Holdings all, Stamps stamps, Sweeper sweeper, Runnable beginAgain) {
        this.all = all;
        this.stamps = stamps;
        this.sweeper = sweeper;
        this.beginAgain = beginAgain;
    }

    /** For an event of the topic of moves. Returns false if it was dropped. */
    boolean lead(GameEvent event, byte[] json, Instant written) {
        HeldGame known = gameFor(event, false, written);
        if (known == null || event.seq() <= known.seq()) {
            return false;
        }
        Instant at = stamps.next(written, null);
        boolean taken = put(new Batch(), event, known, known.with(new Ahead(event, json, at)), at);
        release(event.gameId());
        return taken;
    }

    /** For a joined event. Returns false if it was dropped. */
    boolean join(GameEvent event, byte[] json, Instant written) {
        HeldGame known = gameFor(event, true, written);
        // What the join has passed over is shown as the topic of moves has it.
        while (known != null
                && !known.ahead().isEmpty()
                && known.ahead().get(0).event().seq() < event.seq()) {
            Ahead passed = known.ahead().get(0);
            known = join(known, passed.event(), passed.json(), written)
                    ? all.cache().find(event.gameId())
                    : null;
        }
        if (known == null || !join(known, event, json, written)) {
            return false;
        }
        sweeper.prune(event, stamps.now());
        release(event.gameId());
        return true;
    }

    /** @param message a {@link DeepEval} or an {@link Alert} */
    void note(Message message, Instant written) {
        String gameId = message instanceof DeepEval deep ? deep.gameId() : ((Alert) message).gameId();
        if (gameId == null) {
            alert(null, (Alert) message, written);
        } else if (!note(gameId, message, written) && !sweeper.deleted(gameId)) {
            all.early().add(gameId, message, written);
        }
    }

    /** Applies what has waited for the game to come this far. */
    void release(String gameId) {
        for (Early.Waiting waiting : all.early().of(gameId)) {
            if (note(gameId, waiting.message(), waiting.written())) {
                Batch batch = new Batch();
                all.early().remove(batch, waiting);
                all.disk().write(batch);
            }
        }
    }

    /** Only a start makes a game, so none is shown without its beginning. */
    private @Nullable HeldGame gameFor(GameEvent event, boolean joined, Instant written) {
        HeldGame held = all.cache().get(event.gameId());
        Head head = held == null ? all.catalog().head(event.gameId()) : null;
        if (held != null || (head != null && event.seq() <= head.seq())) {
            return held;
        }
        Cursor place = new Cursor(event.receivedAt(), event.gameId());
        if (head != null && head.deleted()) {
            // The id may be used again, by other players.
            if (joined && event instanceof Start) {
                return HeldGame.empty(place);
            }
            sweeper.remember(head, stamps.next(written, null));
            return null;
        }
        held = head == null ? null : all.archive().load(head.place());
        return held == null && event instanceof Start ? HeldGame.empty(head == null ? place : head.place()) : held;
    }

    private boolean join(HeldGame known, GameEvent event, byte[] json, Instant written) {
        GameSnapshot before = known.joined();
        if (event.seq() <= known.joinedSeq() || (before == null && !(event instanceof Start))) {
            return false;
        }
        Instant at = stamps.next(written, before == null ? null : before.at());
        GameSnapshot moment = GameSnapshot.after(before, event, at, null);
        HeldGame next = known.with(moment);
        Batch batch = new Batch();
        all.archive().add(batch, entry(next, moment.kind(), at), moment, json);
        for (Ahead ahead : known.ahead()) {
            if (ahead.event().seq() <= event.seq()) {
                all.archive().remove(batch, ahead);
            }
        }
        // Nearly every event is a judged move of a game that goes on, which adds nothing to review.
        if (!(event instanceof PlyRecord)
                || requireNonNull(moment.tip()).summary().lacksVerdict()
                || requireNonNull(before).finished()) {
            all.reviewIndex().update(batch, next);
        }
        return put(batch, event, known, next, at);
    }

    /** Returns false if the game turns out to be a deleted one. */
    private boolean put(Batch batch, GameEvent event, HeldGame known, HeldGame next, Instant at) {
        if (event instanceof PlyRecord && known.overAt().equals(next.overAt())) {
            all.cache().put(batch, next, at);
            return true;
        }
        Standing before = known.begun() ? standing(known.tags()) : null;
        boolean followed = known.begun() && all.rules().followPlayers(known.tags(), next.tags());
        Standing after = standing(next.tags());
        Batch written = after.deleted() ? new Batch() : batch;
        SavedAliases.save(written, all.rules().aliases());
        if (after.deleted()) {
            sweeper.erase(written, known, next.newest(), at);
        } else {
            index(written, next, at);
            all.cache().put(written, next, at);
        }
        if (followed) {
            sweeper.suspectDeletions();
        }
        if (followed || (before != null && !before.equals(after))) {
            beginAgain.run();
        }
        return !after.deleted();
    }

    private void index(Batch batch, HeldGame held, Instant at) {
        Head before = all.catalog().head(held.id());
        Head old = before == null || before.deleted() ? null : before;
        Set<Long> terms = new HashSet<>(old == null ? Set.of() : old.terms());
        terms.add(Terms.OPEN);
        terms.addAll(Terms.of(held.tags(), all.rules()));
        GameSnapshot joined = held.joined();
        if (joined != null && !held.ahead().isEmpty()) {
            terms.addAll(Terms.of(joined.tags(), all.rules()));
        }
        Head head = new Head(held.place(), old == null ? at : old.since(), held.joinedSeq(), all.due(held, at), terms);
        all.catalog().replace(batch, before, head);
        all.catalog().openUntil(batch, head, held.overAt());
    }

    /** Returns false if it has to wait for its game or move. */
    private boolean note(String gameId, Message message, Instant written) {
        HeldGame held = all.cache().find(gameId);
        GameSnapshot joined = held == null ? null : held.joined();
        if (held != null && message instanceof DeepEval result && result.seq() > held.joinedSeq()) {
            preview(held, result);
        }
        if (held == null || joined == null) {
            return false;
        }
        if (message instanceof DeepEval result) {
            refine(held, Ply.upTo(joined.tip(), result.ply()), result, written);
            return joined.seq() >= result.seq();
        }
        alert(held, (Alert) message, written);
        return true;
    }

    private void preview(HeldGame held, DeepEval result) {
        HeldGame next = held.previewing(result);
        if (!next.equals(held)) {
            all.cache().replace(new Batch(), next);
        }
    }

    private void refine(HeldGame held, @Nullable Ply ply, DeepEval result, Instant written) {
        Refined known = held.deep(result.seq());
        if (ply == null
                || ply.seq() != result.seq()
                || ply.number() != result.ply()
                || (known != null && known.rank() >= result.deep().rank())) {
            return;
        }
        Instant at = free(stamps.next(written, known == null ? ply.at() : known.at()), Kind.DEEP, held.id());
        Refined refined = Refined.of(at, result.deep(), known);
        DeepChange change = new DeepChange(result.gameId(), result.ply(), result.seq(), result.deep());
        Batch batch = new Batch();
        all.archive().add(batch, entry(held, Kind.DEEP, at), result.seq(), refined, tagged(Kind.DEEP, change));
        HeldGame next = held.with(result.seq(), refined);
        all.reviewIndex().update(batch, next);
        if (next.overBy(at)) {
            all.cache().replace(batch, next);
        } else {
            all.cache().put(batch, next, at);
        }
    }

    /** @param held null for an alert about a source */
    private void alert(@Nullable HeldGame held, Alert alert, Instant written) {
        List<Raised> others = held == null ? all.alerts().aboutSources() : held.alerts();
        Raised known = Raised.find(others, alert.id());
        boolean news = known == null
                ? !alert.withdrawn() && (held == null || others.size() < AlertBoard.MOST)
                : known.changedBy(alert);
        if (!news) {
            return;
        }
        String gameId = held == null ? Change.NO_GAME : held.id();
        Instant at = free(stamps.next(written, known == null ? null : known.changedAt()), Kind.ALERT, gameId);
        int renewal = alert.withdrawn() ? 0 : alert.renewal();
        Raised raised = Raised.step(alert.id(), alert.type(), held == null ? alert.source() : null, at, renewal);
        Journal.Entry entry = held == null
                ? new Journal.Entry(new Change(at, Kind.ALERT, gameId), alert.source())
                : entry(held, Kind.ALERT, at);
        Batch batch = new Batch();
        all.archive().add(batch, entry, raised, tagged(Kind.ALERT, alert));
        if (known == null) {
            all.alerts().list(batch, raised, gameId);
        }
        if (held == null) {
            all.alerts().holdAboutSource(batch, raised);
            all.alerts().expire(stamps.now().minus(all.retention()));
        } else {
            all.cache().put(batch, held.with(raised), at);
        }
    }

    /** Kafka's times are whole milliseconds, and so can be the same for several changes. */
    private Instant free(Instant time, Kind kind, String gameId) {
        Instant at = time;
        while (all.journal().has(new Change(at, kind, gameId))
                || (kind == Kind.ALERT && all.alerts().taken(at))) {
            at = at.plusNanos(1);
        }
        return at;
    }

    private Standing standing(Game game) {
        return new Standing(
                all.rules().marks(Mark.Effect.HIDDEN, game),
                all.rules().marks(Mark.Effect.DELETED, game),
                all.rules().leastDelay(game.source()));
    }

    private static Journal.Entry entry(HeldGame held, Kind kind, Instant at) {
        return new Journal.Entry(new Change(at, kind, held.id()), held.tags().source());
    }

    private static byte[] tagged(Kind kind, Object value) {
        return Frames.tagged(kind.word(), value).getBytes(UTF_8);
    }
}
