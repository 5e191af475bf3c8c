package org.kibitz.models.human;

import static java.util.Objects.requireNonNullElse;

import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.Role;
import org.kibitz.chess.Squares;

/**
 * The opponent's last move and the mover's own before it. A square is {@link Squares#NONE} where that move is not known.
 *
 * @param captured the worth in pawns of what the opponent's move took
 */
public record LastMoves(int from, int to, int captured, int ownFrom, int ownTo) {
    public static final LastMoves NONE = new LastMoves(Squares.NONE, Squares.NONE, 0, Squares.NONE, Squares.NONE);

    /** What the other side sees once this move is played in this position. */
    public LastMoves after(Position position, Move move) {
        return new LastMoves(move.from(), move.to(), worthTaken(position, move), from, to);
    }

    /** All that one ply's record tells. */
    public LastMoves opponentsOnly() {
        return new LastMoves(from, to, captured, Squares.NONE, Squares.NONE);
    }

    /** The worth in pawns of what a legal move takes. */
    public static int worthTaken(Position position, Move move) {
        return position.isCapture(move)
                ? requireNonNullElse(position.roleAt(move.to()), Role.PAWN).value()
                : 0;
    }
}
