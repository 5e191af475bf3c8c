package org.kibitz.eval;

import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Color;
import org.kibitz.eval.engine.SearchResult;

/**
 * A score from White's view.
 *
 * @param cp null where there is a mate
 * @param mate in moves, negative when Black mates, 0 for checkmate
 */
public record Score(@Nullable Integer cp, @Nullable Integer mate, double winPercent) {
    static final Score DRAWN = ofCentipawns(0);

    public static Score ofCentipawns(int cp) {
        return new Score(cp, null, WinPercent.ofCentipawns(cp));
    }

    /** @param moves not 0 */
    public static Score ofMate(int moves) {
        return new Score(null, moves, WinPercent.ofMate(moves));
    }

    static Score checkmated(Color loser) {
        return new Score(null, 0, loser == Color.WHITE ? 0 : 100);
    }

    /** An engine's line. Its centipawns stay the engine's own, and only the win percent is calibrated. */
    public static Score of(SearchResult.Line line, Color toMove, EngineScale scale) {
        int score = toMove == Color.WHITE ? line.moverScore() : -line.moverScore();
        return line.unit() == SearchResult.Unit.MATE
                ? ofMate(score)
                : new Score(score, null, WinPercent.ofCentipawns(score * scale.factor()));
    }
}
