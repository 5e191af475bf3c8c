package org.kibitz.chess;

import org.jspecify.annotations.Nullable;

/** Where the men stand, as sets of squares. */
record Board(long white, long black, long pawns, long knights, long bishops, long rooks, long queens, long kings) {
    static final Board EMPTY = new Board(0, 0, 0, 0, 0, 0, 0, 0);

    long occupied() {
        return white | black;
    }

    long of(Color color) {
        return color == Color.WHITE ? white : black;
    }

    long of(Role role) {
        return switch (role) {
            case PAWN -> pawns;
            case KNIGHT -> knights;
            case BISHOP -> bishops;
            case ROOK -> rooks;
            case QUEEN -> queens;
            case KING -> kings;
        };
    }

    int king(Color color) {
        return Squares.first(kings & of(color));
    }

    @Nullable
    Role roleAt(int square) {
        long bit = Squares.bit(square);
        if ((occupied() & bit) == 0) {
            return null;
        }
        if ((pawns & bit) != 0) {
            return Role.PAWN;
        }
        if (((knights | bishops) & bit) != 0) {
            return (knights & bit) != 0 ? Role.KNIGHT : Role.BISHOP;
        }
        if ((rooks & bit) != 0) {
            return Role.ROOK;
        }
        return (queens & bit) != 0 ? Role.QUEEN : Role.KING;
    }

    /** This board with the squares in {@code cleared} emptied, and a man put on {@code square} in place of any other. */
    Board with(long cleared, int square, Color color, Role role) {
        long bit = Squares.bit(square);
        long kept = ~(cleared | bit);
        return new Board(
                (white & kept) | (color == Color.WHITE ? bit : 0),
                (black & kept) | (color == Color.BLACK ? bit : 0),
                (pawns & kept) | (role == Role.PAWN ? bit : 0),
                (knights & kept) | (role == Role.KNIGHT ? bit : 0),
                (bishops & kept) | (role == Role.BISHOP ? bit : 0),
                (rooks & kept) | (role == Role.ROOK ? bit : 0),
                (queens & kept) | (role == Role.QUEEN ? bit : 0),
                (kings & kept) | (role == Role.KING ? bit : 0));
    }

    Board mirrored() {
        return new Board(
                Long.reverseBytes(black),
                Long.reverseBytes(white),
                Long.reverseBytes(pawns),
                Long.reverseBytes(knights),
                Long.reverseBytes(bishops),
                Long.reverseBytes(rooks),
                Long.reverseBytes(queens),
                Long.reverseBytes(kings));
    }

    /** The men of one side that would attack a square if only the squares in {@code occupied} held men. */
    long attackers(int square, Color by, long occupied) {
        return of(by)
                & occupied
                & ((Attacks.pawn(by.opposite(), square) & pawns)
                        | (Attacks.knight(square) & knights)
                        | (Attacks.king(square) & kings)
                        | (Attacks.bishop(square, occupied) & (bishops | queens))
                        | (Attacks.rook(square, occupied) & (rooks | queens)));
    }

    /** The men of one side that alone shield their king from an enemy slider. */
    long pinned(Color color) {
        int king = king(color);
        long snipers = of(color.opposite())
                & ((Attacks.bishop(king, 0) & (bishops | queens)) | (Attacks.rook(king, 0) & (rooks | queens)));
        long pinned = 0;
        for (; snipers != 0; snipers &= snipers - 1) {
            long shield = Attacks.between(king, Squares.first(snipers)) & occupied();
            if (Long.bitCount(shield) == 1) {
                pinned |= shield;
            }
        }
        return pinned & of(color);
    }

    /** The pawns of one side that can take en passant on a square without leaving their king in check. */
    long enPassantCapturers(Color color, int square) {
        long victim = Squares.bit(square - Squares.forward(color));
        long capturers = 0;
        for (long rest = Attacks.pawn(color.opposite(), square) & pawns & of(color); rest != 0; rest &= rest - 1) {
            long pawn = Long.lowestOneBit(rest);
            if (attackers(king(color), color.opposite(), (occupied() ^ pawn ^ victim) | Squares.bit(square)) == 0) {
                capturers |= pawn;
            }
        }
        return capturers;
    }
}
