package org.kibitz.dashboard.view;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.GameEvent;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Start;
import org.kibitz.events.Topic;

/**
 * A game by both its topics. Each builds a line of its own and the one further on is shown, so what the slower topic
 * brings can complete a move but never bring back a voided one. The joined line's past is kept for delayed viewers.
 * Not thread-safe.
 */
final class HeldGame {
    private final Cursor place;
    private final Line moves = new Line();
    private final Line joined = new Line();
    private final Deque<Moment> history = new ArrayDeque<>(2);
    private final List<Raised> alerts = new ArrayList<>();

    HeldGame(Cursor place) {
        this.place = place;
    }

    Cursor place() {
        return place;
    }

    /** Returns false if the topic had passed the event. */
    boolean apply(Topic from, GameEvent event, String json, Instant at) {
        Line line = from == Topic.RECORDS ? joined : moves;
        if (event.seq() <= line.seq()) {
            return false;
        }
        if (line == moves && moves.moment() == null && !(event instanceof Start)) {
            // Without its beginning this line must not lead: it would show a game with no players and no opening.
            return false;
        }
        Moment moment = line.apply(event, json, at);
        if (line == joined) {
            history.add(moment);
        }
        if (event instanceof PlyRecord move) {
            moves.adopt(joined, move.ply());
        }
        return true;
    }

    Moment newest() {
        return requireNonNull(leader().moment());
    }

    List<Ply> records() {
        return leader().records();
    }

    Line joined() {
        return joined;
    }

    /** The joined game at that time; null if it had not begun, or that time is forgotten. */
    @Nullable
    Moment at(Instant time) {
        for (Iterator<Moment> past = history.descendingIterator(); past.hasNext(); ) {
            Moment moment = past.next();
            if (!moment.at().isAfter(time)) {
                return moment;
            }
        }
        return null;
    }

    /** Whether the game is finished, and nothing has happened to it since that time. */
    boolean overBy(Instant time) {
        Moment then = at(time);
        return then != null
                && then.game().result() != null
                && then.game().seq() == newest().game().seq();
    }

    /** Keeps what is needed to show the game at that time or later. */
    void forgetBefore(Instant time) {
        Moment kept = null;
        while (!history.isEmpty() && !history.getFirst().at().isAfter(time)) {
            kept = history.removeFirst();
        }
        if (kept != null) {
            history.addFirst(kept);
        }
    }

    Collection<Moment> history() {
        return history;
    }

    List<Raised> alerts() {
        return alerts;
    }

    int plies() {
        return Math.max(moves.length(), joined.length());
    }

    private Line leader() {
        return moves.leads(joined) ? moves : joined;
    }
}
