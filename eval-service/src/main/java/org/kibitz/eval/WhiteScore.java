package org.kibitz.eval;

import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Color;
import org.kibitz.engine.SearchResult;
import org.kibitz.engine.WinPercent;

/**
 * A score from White's view.
 *
 * @param cp null where there is a mate
 * @param mate in moves, negative when Black mates, 0 for checkmate
 */
public record WhiteScore(@Nullable Integer cp, @Nullable Integer mate, double winPercent) {
    static final WhiteScore DRAWN = ofCentipawns(0);

    public static WhiteScore ofCentipawns(int cp) {
        return new WhiteScore(cp, null, WinPercent.ofCentipawns(cp));
    }

    /** @param moves not 0 */
    public static WhiteScore ofMate(int moves) {
        return new WhiteScore(null, moves, WinPercent.ofMate(moves));
    }

    static WhiteScore checkmated(Color loser) {
        return new WhiteScore(null, 0, loser == Color.WHITE ? 0 : 100);
    }

    /** An engine's line. Its centipawns stay the engine's own, and only the win percent is calibrated. */
    public static WhiteScore of(SearchResult.Line line, Color toMove, EngineScale scale) {
        int score = toMove == Color.WHITE ? line.score().value() : -line.score().value();
        return line.score().isMate()
                ? ofMate(score)
                : new WhiteScore(score, null, WinPercent.ofCentipawns(score * scale.factor()));
    }
}
