package org.kibitz.eval;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;

/** What is known of a position for certain, with no engine. */
public final class Exact {
    private final Worth worth;

    private Exact(Worth worth) {
        this.worth = worth;
    }

    /** Null unless the game is over. */
    public static @Nullable Exact of(Position position) {
        if (position.isCheckmate()) {
            return new Exact(Worth.checkmated(position.turn()));
        }
        return position.isInsufficientMaterial() || position.isStalemate() ? new Exact(Worth.DRAWN) : null;
    }

    public Worth worth() {
        return worth;
    }

    /** Best play; empty where the game is over. */
    public List<Move> line() {
        return List.of();
    }
}
