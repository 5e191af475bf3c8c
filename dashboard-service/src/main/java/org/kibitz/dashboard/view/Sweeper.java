package org.kibitz.dashboard.view;

import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.kibitz.dashboard.Game;
import org.kibitz.dashboard.disk.Batch;
import org.kibitz.dashboard.rules.Mark;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Player;
import org.kibitz.events.Rewind;
import org.kibitz.events.Start;

/** Takes off the disk what has expired or been deleted. Whatever changes a game needs the view's lock. */
final class Sweeper {
    /** A game with fewer events than this beyond its plies is not worth pruning. */
    private static final int SPARE_EVENTS = 500;

    private static final Duration REMEMBER_EVERY = Duration.ofMinutes(1);

    private final Holdings all;

    /** True at first, since the operator may have deleted something while no process ran. */
    private volatile boolean deletionsSuspected = true;

    Sweeper(Holdings all) {
        this.all = all;
    }

    void suspectDeletions() {
        deletionsSuspected = true;
    }

    /** Returns whether there may be new deletions, and forgets it. */
    boolean takeSuspicion() {
        boolean suspected = deletionsSuspected;
        deletionsSuspected = false;
        return suspected;
    }

    /** The games that a deletion may cover. It needs no lock. */
    Set<String> suspects() {
        Set<String> ids = new TreeSet<>(all.rules().list(Mark.Effect.DELETED, Mark.Subject.GAMES));
        for (String id : List.copyOf(ids)) {
            ids.addAll(earlier(id));
        }
        for (String player : all.rules().deletedPlayerIds()) {
            all.catalog().all(List.of(Terms.marked(player))).forEach(place -> ids.add(place.gameId()));
        }
        return ids;
    }

    /** A game that an order covers already stays covered. It needs no lock. */
    Mark sparingEarlierGames(Mark mark) {
        Set<String> ids = mark.subject() == Mark.Subject.GAMES ? earlier(mark.id()) : new TreeSet<>();
        ids.removeIf(id -> all.rules().has(mark) && all.rules().marksGame(mark.effect(), id));
        return mark.sparing(ids);
    }

    /** The games that had this id before its producer reused it. It needs no lock. */
    private Set<String> earlier(String gameId) {
        Set<String> ids = new TreeSet<>();
        all.catalog().all(List.of(Terms.formerId(gameId))).forEach(place -> ids.add(place.gameId()));
        return ids;
    }

    /** Whether it was deleted by id, or has been erased for a player's sake. It needs no lock. */
    boolean deleted(String gameId) {
        return all.rules().concealsGame(gameId, true) || all.cache().erased(gameId);
    }

    void eraseIfDeleted(String gameId, Instant now) {
        HeldGame held = all.cache().find(gameId);
        if (held != null && all.rules().marks(Mark.Effect.DELETED, held.tags())) {
            erase(new Batch(), held, held.newest(), now);
        }
    }

    /**
     * Leaves only the game's id, and the terms of its source, whose delay its result stays under, and of the players
     * whose clock plans it must go on barring.
     *
     * @param last the game when it was found to be deleted
     */
    void erase(Batch batch, HeldGame held, GameSnapshot last, Instant now) {
        Game game = last.tags();
        Set<Long> terms = new HashSet<>(Set.of(Terms.DELETED));
        for (Player player : Arrays.asList(game.white(), game.black())) {
            if (all.rules().concealsGame(held.id(), true)
                    || all.rules().marks(Mark.Effect.DELETED, player, game.platform())) {
                terms.addAll(Terms.of(player));
            }
        }
        if (game.source() != null) {
            terms.add(Terms.source(game.source()));
        }
        Duration keptFor = Collections.max(List.of(all.retention(), all.rules().leastDelay(game.source())));
        Head left = new Head(held.place(), now, last.seq(), now.plus(keptFor), terms);
        all.catalog().replace(batch, all.catalog().head(held.id()), left);
        removeChanges(batch, held);
        remove(batch, held.id());
    }

    /** Goes on knowing an erased game for as long as events of it come. */
    void remember(Head erased, Instant now) {
        Instant due = now.plus(all.retention());
        if (due.isAfter(erased.due().plus(REMEMBER_EVERY))) {
            Batch batch = new Batch();
            all.catalog().replace(batch, erased, erased.dueAt(due));
            all.disk().write(batch);
        }
    }

    /** For a game that is due: removes it if it has expired, and else says when to look again. */
    void visit(String gameId, Instant now) {
        Head head = all.catalog().head(gameId);
        if (head == null || head.due().isAfter(now)) {
            return;
        }
        HeldGame held = all.cache().find(gameId);
        Batch batch = new Batch();
        if (held != null && !all.expired(held, now)) {
            Set<Long> terms = new HashSet<>(head.terms());
            if (held.overBy(now.minus(all.longestDelay(held)))) {
                terms.remove(Terms.OPEN);
            }
            all.catalog()
                    .replace(batch, head, new Head(head.place(), head.since(), head.seq(), all.due(held, now), terms));
            all.disk().write(batch);
            return;
        }
        all.catalog().replace(batch, head, null);
        if (held != null) {
            removeChanges(batch, held);
        }
        remove(batch, gameId);
    }

    /** Drops what was withdrawn longer ago than any delay, or an id that is used again and again would never stop growing. */
    void prune(GameEvent event, Instant now) {
        HeldGame held =
                event instanceof Rewind || event instanceof Start ? all.cache().get(event.gameId()) : null;
        if (held == null || held.newest().events() < held.newest().plies() + SPARE_EVENTS) {
            return;
        }
        List<Change> changes = held.voidBy(now.minus(all.longestDelay(held)).minus(Client.RESUMABLE));
        if (!changes.isEmpty()) {
            Batch batch = new Batch();
            changes.forEach(change -> all.archive().remove(batch, change));
            held.ahead().forEach(ahead -> all.archive().add(batch, ahead));
            all.cache().remove(batch, held.id());
            all.disk().write(batch);
            all.cache().fetch(held.id(), now);
        }
    }

    private void removeChanges(Batch batch, HeldGame held) {
        held.changes().forEach(change -> all.archive().remove(batch, change));
        held.ahead().forEach(ahead -> all.archive().remove(batch, ahead));
        held.alerts().forEach(alert -> all.alerts().unlist(batch, alert));
    }

    private void remove(Batch batch, String gameId) {
        all.early().of(gameId).forEach(waiting -> all.early().remove(batch, waiting));
        all.reviewIndex().remove(batch, gameId);
        all.cache().remove(batch, gameId);
        all.disk().write(batch);
    }
}
