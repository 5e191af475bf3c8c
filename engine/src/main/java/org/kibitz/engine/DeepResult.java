package org.kibitz.engine;

import java.util.List;
import org.kibitz.chess.Move;

/**
 * What a deep search found.
 *
 * @param variations one to three, best first
 */
public record DeepResult(int depth, List<Variation> variations) {
    /** @param moves legal in turn, beginning with the line's own move */
    public record Variation(SearchResult.Line line, List<Move> moves) {}
}
