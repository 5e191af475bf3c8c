package org.kibitz.eval;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.Uci;
import org.kibitz.models.endgame.BestPlay;
import org.kibitz.models.endgame.Endgames;

/** What is known of a position for certain, with no engine. */
public record SolvedPosition(Position position, WhiteScore score) {
    /** More than the longest mate of a three-piece ending. */
    private static final int MATE_PLIES = 60;

    /** Null unless the game is over or the ending is solved. */
    public static @Nullable SolvedPosition of(Position position) {
        if (position.isCheckmate()) {
            return new SolvedPosition(position, WhiteScore.checkmated(position.turn()));
        }
        if (position.isInsufficientMaterial() || position.isStalemate()) {
            return new SolvedPosition(position, WhiteScore.DRAWN);
        }
        if (!Endgames.covers(position)) {
            return null;
        }
        Integer mateIn = BestPlay.mateIn(position);
        return new SolvedPosition(position, mateIn == null ? WhiteScore.DRAWN : WhiteScore.ofMate(mateIn));
    }

    /** Best play up to the mate, or one move that holds a draw; empty where the game is over. */
    public List<Move> line() {
        return BestPlay.line(position, score.mate() == null ? 1 : MATE_PLIES);
    }

    /** UCI; null where the game is over. */
    @Nullable
    String bestMove() {
        List<Move> line = BestPlay.line(position, 1);
        return line.isEmpty() ? null : Uci.write(position, line.get(0));
    }
}
