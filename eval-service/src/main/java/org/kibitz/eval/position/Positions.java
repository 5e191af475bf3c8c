package org.kibitz.eval.position;

import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Fen;
import org.kibitz.chess.Position;
import org.kibitz.eval.Examined;
import org.kibitz.events.Deep;

/** Puts the answer about a position together, for the command and the route alike. */
public final class Positions {
    public Answer answer(Position position, Examined quick, @Nullable Deep deep) {
        return new Answer(Fen.write(position), PositionFeatures.of(position), quick.eval(), deep);
    }
}
