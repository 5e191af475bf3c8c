package org.kibitz.chess;

/** Refuses positions that no game can reach and that an engine may crash on. */
final class PositionValidator {
    private PositionValidator() {}

    static void check(Board board, Color turn, int passed) {
        checkMen(board, Color.WHITE);
        checkMen(board, Color.BLACK);
        long strayPawns = board.pawns() & Squares.BACK_RANKS;
        if (strayPawns != 0) {
            throw new FenException("a pawn stands on a back rank, on " + Squares.name(Squares.first(strayPawns)));
        }
        if (board.attackers(board.king(turn.opposite()), turn, board.occupied()) != 0) {
            throw new FenException(name(turn.opposite()) + " is in check but it is " + name(turn) + "'s move");
        }
        checkCheckers(board, turn);
        if (passed != Squares.NONE) {
            checkDoubleStep(board, turn, passed);
        }
    }

    static String name(Color color) {
        return color == Color.WHITE ? "White" : "Black";
    }

    private static void checkMen(Board board, Color color) {
        long men = board.of(color);
        int kings = Long.bitCount(men & board.kings());
        if (kings != 1) {
            throw new FenException(name(color) + " has " + (kings == 0 ? "no king" : kings + " kings"));
        }
        if (Long.bitCount(men) > 16) {
            throw new FenException(name(color) + " has " + Long.bitCount(men) + " men, more than 16");
        }
        int pawns = Long.bitCount(men & board.pawns());
        if (pawns > 8) {
            throw new FenException(name(color) + " has " + pawns + " pawns, more than 8");
        }
        int promoted = surplus(men & board.queens(), 1)
                + surplus(men & board.rooks(), 2)
                + surplus(men & board.bishops(), 2)
                + surplus(men & board.knights(), 2);
        if (pawns + promoted > 8) {
            throw new FenException(name(color) + " has more promoted pieces than missing pawns");
        }
    }

    private static int surplus(long men, int atStart) {
        return Math.max(0, Long.bitCount(men) - atStart);
    }

    private static void checkCheckers(Board board, Color turn) {
        int king = board.king(turn);
        long checkers = board.attackers(king, turn.opposite(), board.occupied());
        int count = Long.bitCount(checkers);
        if (count > 2) {
            throw new FenException("impossible check: " + count + " men attack " + name(turn) + "'s king");
        }
        if (count == 2) {
            int first = Squares.first(checkers);
            int second = Squares.first(checkers & (checkers - 1));
            boolean noSlider = (checkers & ~(board.pawns() | board.knights())) == 0;
            if (noSlider || Squares.contains(Attacks.line(first, second), king)) {
                throw new FenException("impossible check: no move gives check from both " + Squares.name(first)
                        + " and " + Squares.name(second));
            }
        }
    }

    private static void checkDoubleStep(Board board, Color turn, int passed) {
        Color mover = turn.opposite();
        int origin = passed - Squares.forward(mover);
        int target = passed + Squares.forward(mover);
        if (Squares.rank(passed) != (mover == Color.WHITE ? 2 : 5)
                || !Squares.contains(board.pawns() & board.of(mover), target)
                || (board.occupied() & (Squares.bit(origin) | Squares.bit(passed))) != 0) {
            throw new FenException(
                    "no pawn of " + name(mover) + " has just passed the en passant square " + Squares.name(passed));
        }
        Board before = board.with(Squares.bit(target), origin, mover, Role.PAWN);
        if (before.attackers(board.king(turn), mover, before.occupied()) != 0) {
            throw new FenException(
                    "impossible check: " + name(turn) + " was in check before the pawn passed " + Squares.name(passed));
        }
    }
}
