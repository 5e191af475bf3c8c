package org.kibitz.eval;

import java.util.List;
import org.kibitz.chess.Position;
import org.kibitz.events.Eval;

/** Judges positions without an engine. Several threads may call it at once. */
@FunctionalInterface
public interface Classifier {
    /** One verdict a position, in order. */
    List<Verdict> classify(List<Position> positions);

    /** @param cp from White's view */
    record Verdict(Eval.Classes classes, int cp) {}
}
