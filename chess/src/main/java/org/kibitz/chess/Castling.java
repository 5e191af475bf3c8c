package org.kibitz.chess;

/** Castling as Chess960 defines it, of which standard castling is a case. */
final class Castling {
    private Castling() {}

    static int kingTarget(int king, int rook) {
        return Squares.of(rook > king ? 6 : 2, Squares.rank(king));
    }

    static int rookTarget(int king, int rook) {
        return Squares.of(rook > king ? 5 : 3, Squares.rank(king));
    }

    /** Whether a king that has the right and is not in check may castle with this rook now. */
    static boolean isPossible(Board board, Color color, int king, int rook) {
        int kingTo = kingTarget(king, rook);
        int rookTo = rookTarget(king, rook);
        long others = board.occupied() ^ Squares.bit(king) ^ Squares.bit(rook);
        long kingPath = Attacks.between(king, kingTo) | Squares.bit(kingTo);
        if (((kingPath | Attacks.between(rook, rookTo) | Squares.bit(rookTo)) & others) != 0) {
            return false;
        }
        // The rook is lifted too: in Chess960 it may be all that shields the king's target along the back rank.
        for (; kingPath != 0; kingPath &= kingPath - 1) {
            if (board.attackers(Squares.first(kingPath), color.opposite(), others) != 0) {
                return false;
            }
        }
        return true;
    }

    static Board play(Board board, Color color, int king, int rook) {
        return board.with(Squares.bit(king) | Squares.bit(rook), kingTarget(king, rook), color, Role.KING)
                .with(0, rookTarget(king, rook), color, Role.ROOK);
    }
}
