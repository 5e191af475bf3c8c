package org.kibitz.dashboard.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.Game;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Json;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Rewind;

/** A game as one topic has told it so far. Not thread-safe. */
final class Line {
    /** By ply, from 1. Null where the topic lacked the move. */
    private final List<@Nullable Ply> plies = new ArrayList<>();

    private @Nullable Game game;
    private long events;

    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
    record Ply(long seq, byte[] json) {}

    @Nullable
    Game game() {
        return game;
    }

    long seq() {
        return game == null ? 0 : game.seq();
    }

    int length() {
        return plies.size();
    }

    /** Whether this line is further on, or as far with fewer events missing. */
    boolean leads(Line other) {
        return seq() == other.seq() ? events > other.events : seq() > other.seq();
    }

    /** @param json the event as JSON */
    Game apply(GameEvent event, byte[] json) {
        Game next = Game.after(game, event);
        plies.subList(Math.min(next.plies(), plies.size()), plies.size()).clear();
        while (plies.size() < next.plies()) {
            plies.add(null);
        }
        if (event instanceof PlyRecord move) {
            plies.set(move.ply() - 1, new Ply(move.seq(), json));
        } else if (event instanceof Rewind) {
            Ply kept = at(next.plies());
            next = next.withLast(kept == null ? null : Json.read(kept.json(), PlyRecord.class));
        }
        events++;
        game = next;
        return next;
    }

    /** Takes the other line's record of a ply, if both hold the very same move there. The bytes are shared. */
    void adopt(Line other, int ply) {
        Ply mine = at(ply);
        Ply theirs = other.at(ply);
        if (game == null || mine == null || theirs == null || mine.seq() != theirs.seq()) {
            return;
        }
        plies.set(ply - 1, theirs);
        if (ply == plies.size()) {
            PlyRecord parsed = other.game == null ? null : other.game.last();
            game = game.withLast(
                    parsed != null && parsed.seq() == theirs.seq()
                            ? parsed
                            : Json.read(theirs.json(), PlyRecord.class));
        }
    }

    List<byte[]> records() {
        return plies.stream().filter(Objects::nonNull).map(Ply::json).toList();
    }

    private @Nullable Ply at(int ply) {
        return ply >= 1 && ply <= plies.size() ? plies.get(ply - 1) : null;
    }
}
