package org.kibitz.chess;

import java.util.ArrayList;
import java.util.List;

/** Generates one position's legal moves from its checks and pins, without trying them. */
final class LegalMoves {
    private static final Role[] PROMOTIONS = {Role.QUEEN, Role.ROOK, Role.BISHOP, Role.KNIGHT};

    private final Position position;
    private final Board board;
    private final Color us;
    private final int king;
    private final long checkers;
    private final long pinned;
    /** Where a man other than the king may land, given the checks. */
    private final long landing;

    LegalMoves(Position position) {
        this.position = position;
        board = position.board();
        us = position.turn();
        king = board.king(us);
        checkers = position.checkers();
        pinned = board.pinned(us);
        landing = switch (Long.bitCount(checkers)) {
            case 0 -> ~board.of(us);
            case 1 -> checkers | Attacks.between(king, Squares.first(checkers));
            default -> 0;
        };
    }

    /** The moves from one set of squares to another, ordered by origin and then by target. */
    List<Move> list(long origins, long destinations) {
        List<Move> moves = new ArrayList<>(destinations == -1L ? 48 : 4);
        for (long men = origins & board.of(us); men != 0; men &= men - 1) {
            int from = Squares.first(men);
            for (long rest = targets(from) & destinations; rest != 0; rest &= rest - 1) {
                int to = Squares.first(rest);
                if (promotes(from, to)) {
                    for (Role role : PROMOTIONS) {
                        moves.add(new Move(from, to, role));
                    }
                } else {
                    moves.add(new Move(from, to));
                }
            }
        }
        return moves;
    }

    boolean any() {
        for (long men = board.of(us); men != 0; men &= men - 1) {
            if (targets(Squares.first(men)) != 0) {
                return true;
            }
        }
        return false;
    }

    boolean contains(Move move) {
        if (!Squares.contains(board.of(us), move.from()) || !Squares.contains(targets(move.from()), move.to())) {
            return false;
        }
        Role promotion = move.promotion();
        return promotes(move.from(), move.to())
                ? promotion != null && promotion != Role.PAWN && promotion != Role.KING
                : promotion == null;
    }

    private boolean promotes(int from, int to) {
        return Squares.contains(board.pawns(), from) && Squares.contains(Squares.BACK_RANKS, to);
    }

    private long targets(int from) {
        if (from == king) {
            return kingTargets();
        }
        long allowed = Squares.contains(pinned, from) ? landing & Attacks.line(king, from) : landing;
        return Squares.contains(board.pawns(), from)
                ? (pawnTargets(from) & allowed) | enPassantTarget(from)
                : position.attacksFrom(from) & allowed;
    }

    private long pawnTargets(int from) {
        int step = Squares.forward(us);
        long pushes = Squares.bit(from + step) & ~board.occupied();
        if (pushes != 0 && Squares.rank(from) == (us == Color.WHITE ? 1 : 6)) {
            pushes |= Squares.bit(from + 2 * step) & ~board.occupied();
        }
        return pushes | (Attacks.pawn(us, from) & board.of(us.opposite()));
    }

    private long enPassantTarget(int from) {
        int square = position.enPassantSquare();
        return square != Squares.NONE && Squares.contains(board.enPassantCapturers(us, square), from)
                ? Squares.bit(square)
                : 0;
    }

    private long kingTargets() {
        long targets = 0;
        long others = board.occupied() ^ Squares.bit(king);
        for (long rest = Attacks.king(king) & ~board.of(us); rest != 0; rest &= rest - 1) {
            if (board.attackers(Squares.first(rest), us.opposite(), others) == 0) {
                targets |= Long.lowestOneBit(rest);
            }
        }
        for (long rooks = checkers == 0 ? position.castlingRooks() & board.of(us) : 0; rooks != 0; rooks &= rooks - 1) {
            if (Castling.isPossible(board, us, king, Squares.first(rooks))) {
                targets |= Long.lowestOneBit(rooks);
            }
        }
        return targets;
    }
}
