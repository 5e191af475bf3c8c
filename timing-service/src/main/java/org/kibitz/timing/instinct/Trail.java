package org.kibitz.timing.instinct;

import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.Squares;

/**
 * The last two moves, which draw a player's eye. A square is {@link Squares#NONE} where there was no such move.
 *
 * @param captured the worth in pawns of what the opponent's last move took
 * @param ownFrom where the side to move last moved from
 */
public record Trail(int from, int to, int captured, int ownFrom, int ownTo) {
    public static final Trail NONE = new Trail(Squares.NONE, Squares.NONE, 0, Squares.NONE, Squares.NONE);

    /** The trail that the other side sees once this move is played in this position. */
    public Trail after(Position position, Move move) {
        return new Trail(move.from(), move.to(), Cues.worthTaken(position, move), from, to);
    }
}
