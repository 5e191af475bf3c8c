package org.kibitz.dashboard.view;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.Game;
import org.kibitz.events.DeepEval;

/**
 * A game by both its topics: the joined records with all their past, for delayed viewers, and on top of them what the
 * topic of moves has brought since. It holds no joined record's JSON. Immutable, so a request needs no lock to read it.
 */
final class HeldGame {
    /** What these take in memory, as a number of plies. */
    private static final int OWN_WEIGHT = 10;

    private static final int AHEAD_WEIGHT = 12;

    private final Cursor place;
    private final @Nullable GameSnapshot joined;
    private final List<Ahead> ahead;
    private final @Nullable GameSnapshot newest;
    private final Map<Long, Refined> deep;
    private final List<Raised> alerts;

    /** @param deep by the move's seq */
    HeldGame(
            Cursor place,
            @Nullable GameSnapshot joined,
            List<Ahead> ahead,
            Map<Long, Refined> deep,
            List<Raised> alerts) {
        this.place = place;
        this.joined = joined;
        this.ahead = ahead;
        this.deep = deep;
        this.alerts = alerts;
        GameSnapshot moment = joined;
        for (Ahead each : ahead) {
            moment = GameSnapshot.after(moment, each.event(), each.at(), each.shownJson());
        }
        this.newest = moment;
    }

    /** It has nothing to show until it has had a start. */
    static HeldGame empty(Cursor place) {
        return new HeldGame(place, null, List.of(), Map.of(), List.of());
    }

    HeldGame with(GameSnapshot next) {
        List<Ahead> still = ahead.isEmpty()
                        || ahead.get(ahead.size() - 1).event().seq() <= next.seq()
                ? List.of()
                : ahead.stream().filter(each -> each.event().seq() > next.seq()).toList();
        return new HeldGame(place, next, still, deep, alerts);
    }

    HeldGame with(Ahead next) {
        List<Ahead> more = new ArrayList<>(ahead);
        more.add(next);
        return new HeldGame(place, joined, more, deep, alerts);
    }

    HeldGame with(long seq, Refined result) {
        Map<Long, Refined> more = new HashMap<>(deep);
        more.put(seq, result);
        return new HeldGame(place, joined, ahead, more, alerts);
    }

    /** With a result for a move that has yet to be joined; this very game if that changes nothing. */
    HeldGame previewing(DeepEval result) {
        List<Ahead> previewed = ahead.stream().map(each -> each.with(result)).toList();
        return previewed.equals(ahead) ? this : new HeldGame(place, joined, previewed, deep, alerts);
    }

    HeldGame with(Raised alert) {
        return new HeldGame(place, joined, ahead, deep, alert.addTo(alerts));
    }

    Cursor place() {
        return place;
    }

    String id() {
        return place.gameId();
    }

    boolean begun() {
        return newest != null;
    }

    GameSnapshot newest() {
        return requireNonNull(newest);
    }

    /** Who plays it and where, by the newest word. */
    Game tags() {
        return newest().tags();
    }

    @Nullable
    GameSnapshot joined() {
        return joined;
    }

    long joinedSeq() {
        return joined == null ? 0 : joined.seq();
    }

    long seq() {
        return newest == null ? 0 : newest.seq();
    }

    List<Ahead> ahead() {
        return ahead;
    }

    @Nullable
    Refined deep(long seq) {
        return deep.get(seq);
    }

    List<Raised> alerts() {
        return alerts;
    }

    /** When the view learnt of its last event. */
    Instant touched() {
        Instant time = newest().at();
        return joined != null && joined.at().isAfter(time) ? joined.at() : time;
    }

    /** The joined game at that time; null if it had not begun. */
    @Nullable
    GameSnapshot at(Instant time) {
        GameSnapshot moment = joined;
        while (moment != null && moment.at().isAfter(time)) {
            moment = moment.previous();
        }
        return moment;
    }

    /** The game after the last event that had come by that time and still waits for the join; null if there is none. */
    @Nullable
    GameSnapshot unjoinedSince(Instant time) {
        GameSnapshot moment = newest;
        while (moment != null && moment.seq() > joinedSeq()) {
            if (!moment.at().isAfter(time)) {
                return moment;
            }
            moment = moment.previous();
        }
        return null;
    }

    /** The time since which it has been finished with nothing happening to it; the end of time if it goes on. */
    Instant overAt() {
        return joined != null && joined.finished() && ahead.isEmpty() ? joined.at() : Instant.MAX;
    }

    boolean overBy(Instant time) {
        return !overAt().isAfter(time);
    }

    int weight() {
        return OWN_WEIGHT
                + (joined == null ? 0 : joined.events())
                + AHEAD_WEIGHT * ahead.size()
                + deep.size()
                + alerts.size();
    }

    /** All that the journal has of it, in order. */
    List<Change> changes() {
        List<Change> changes = new ArrayList<>();
        for (GameSnapshot moment = joined; moment != null; moment = moment.previous()) {
            add(changes, moment);
        }
        alerts.forEach(alert -> changes.addAll(alert.changes(id())));
        changes.sort(Comparator.comparing(Change::at));
        return changes;
    }

    /** The changes that have no bearing on how the game stood at that time or later. */
    List<Change> voidBy(Instant time) {
        GameSnapshot last = at(time);
        while (last != null && last.kind() != Kind.MOVE) {
            last = last.previous();
        }
        List<Change> changes = new ArrayList<>();
        if (last == null) {
            return changes;
        }
        // After a move, a game is its last start, its last header and its edits since, and its line.
        Set<Long> line = new HashSet<>();
        requireNonNull(last.tip()).line().forEach(ply -> line.add(ply.seq()));
        Set<Kind> found = new HashSet<>();
        for (GameSnapshot moment = last; moment != null; moment = moment.previous()) {
            boolean needed = switch (moment.kind()) {
                case MOVE -> line.contains(moment.seq());
                case START, HEADER -> !found.contains(Kind.START) && (found.add(moment.kind()) || moment.editsTags());
                default -> false;
            };
            if (!needed) {
                add(changes, moment);
            }
        }
        return changes;
    }

    private void add(List<Change> changes, GameSnapshot moment) {
        changes.add(new Change(moment.at(), moment.kind(), id()));
        for (Refined each = deep.get(moment.seq()); each != null; each = each.shallower()) {
            changes.add(new Change(each.at(), Kind.DEEP, id()));
        }
    }
}
