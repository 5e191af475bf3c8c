package org.kibitz.dashboard.view;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.Game;
import org.kibitz.events.GameEvent;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Start;
import org.kibitz.events.Topic;

/**
 * A game by both its topics. Each builds a line of its own and the one further on is shown, so what the slower topic
 * brings can complete a move but never bring back a voided one. Not thread-safe.
 */
final class HeldGame {
    private final Cursor place;
    private final Line moves = new Line();
    private final Line joined = new Line();

    HeldGame(Cursor place) {
        this.place = place;
    }

    Cursor place() {
        return place;
    }

    /** The game as that topic now has it, or null if the topic had passed the event. */
    @Nullable
    Game apply(Topic from, GameEvent event, byte[] json) {
        Line line = from == Topic.RECORDS ? joined : moves;
        if (event.seq() <= line.seq()) {
            return null;
        }
        if (line == moves && moves.game() == null && !(event instanceof Start)) {
            // Without its beginning this line must not lead: it would show a game with no players and no opening.
            return null;
        }
        Game game = line.apply(event, json);
        if (event instanceof PlyRecord move) {
            moves.adopt(joined, move.ply());
        }
        return game;
    }

    Game newest() {
        return requireNonNull(leader().game());
    }

    List<byte[]> records() {
        return leader().records();
    }

    @Nullable
    Game joined() {
        return joined.game();
    }

    long joinedSeq() {
        return joined.seq();
    }

    int plies() {
        return Math.max(moves.length(), joined.length());
    }

    private Line leader() {
        return moves.leads(joined) ? moves : joined;
    }
}
