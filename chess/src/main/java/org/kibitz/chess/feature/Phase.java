package org.kibitz.chess.feature;

import org.kibitz.chess.Color;
import org.kibitz.chess.Position;
import org.kibitz.chess.Role;
import org.kibitz.chess.Squares;

/** The stage of a game, by the rule that Lichess uses. */
public enum Phase {
    OPENING,
    MIDDLEGAME,
    ENDGAME;

    /** The phase once a game that was in this phase reaches a position. It never goes back. */
    public Phase after(Position position) {
        int pieces = Long.bitCount(position.occupied() & ~position.pieces(Role.PAWN) & ~position.pieces(Role.KING));
        if (this == ENDGAME || pieces <= 6) {
            return ENDGAME;
        }
        boolean middlegame = this == MIDDLEGAME
                || pieces <= 10
                || isDeveloped(position, Color.WHITE)
                || isDeveloped(position, Color.BLACK)
                || Mixedness.of(position) > Mixedness.MIDDLEGAME;
        return middlegame ? MIDDLEGAME : OPENING;
    }

    private static boolean isDeveloped(Position position, Color color) {
        return Long.bitCount(position.pieces(color) & Squares.backRank(color)) < 4;
    }
}
