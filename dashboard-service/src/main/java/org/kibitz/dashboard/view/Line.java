package org.kibitz.dashboard.view;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.Game;
import org.kibitz.events.GameEvent;
import org.kibitz.events.PlyRecord;

/** A game as one topic has told it so far. Not thread-safe. */
final class Line {
    /** By ply, from 1. Null where the topic lacked the move. */
    private final List<@Nullable Ply> plies = new ArrayList<>();

    private @Nullable Moment moment;
    private long events;

    @Nullable
    Moment moment() {
        return moment;
    }

    long seq() {
        return moment == null ? 0 : moment.game().seq();
    }

    int length() {
        return plies.size();
    }

    /** Whether this line is further on, or as far with fewer events missing. */
    boolean leads(Line other) {
        return seq() == other.seq() ? events > other.events : seq() > other.seq();
    }

    /** @param json the event as JSON */
    Moment apply(GameEvent event, String json, Instant at) {
        Game next = Game.after(moment == null ? null : moment.game(), event).withLast(null);
        plies.subList(Math.min(next.plies(), plies.size()), plies.size()).clear();
        while (plies.size() < next.plies()) {
            plies.add(null);
        }
        if (event instanceof PlyRecord move) {
            plies.set(move.ply() - 1, new Ply(move, json, upTo(move.ply() - 1)));
        }
        events++;
        moment = new Moment(at, next, upTo(plies.size()));
        return moment;
    }

    /** Takes the other line's record of a ply, if both hold the very same move there. The record is shared. */
    void adopt(Line other, int ply) {
        Ply mine = at(ply);
        Ply theirs = other.at(ply);
        if (moment != null && mine != null && theirs != null && mine.seq() == theirs.seq()) {
            plies.set(ply - 1, theirs);
            moment = new Moment(moment.at(), moment.game(), upTo(plies.size()));
        }
    }

    List<Ply> records() {
        return plies.stream().filter(Objects::nonNull).toList();
    }

    @Nullable
    Ply at(int ply) {
        return ply >= 1 && ply <= plies.size() ? plies.get(ply - 1) : null;
    }

    private @Nullable Ply upTo(int ply) {
        int found = ply;
        while (found > 0 && at(found) == null) {
            found--;
        }
        return at(found);
    }
}
