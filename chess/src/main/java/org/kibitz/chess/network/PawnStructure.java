package org.kibitz.chess.network;

import org.kibitz.chess.Attacks;
import org.kibitz.chess.Color;
import org.kibitz.chess.Position;
import org.kibitz.chess.Role;

/**
 * One side's pawns, in the terms of the paper that {@link Support} cites. Its passed pawns and open files are not the
 * textbook's.
 *
 * @param isolated pawns with none of their side on a neighbouring file
 * @param doubled pawns beyond the first on each file
 * @param passed pawns on their fifth rank or beyond that no enemy pawn can ever attack from its present file; one that
 *     stands in their way does not matter
 * @param openFiles files with no pawn of this side
 */
public record PawnStructure(int isolated, int doubled, int passed, int openFiles) {
    private static final long FAR_HALF = 0xFFFFFFFF00000000L;

    public static PawnStructure of(Position position, Color side) {
        long own = movingUp(position.pieces(side, Role.PAWN), side);
        long enemy = movingUp(position.pieces(side.opposite(), Role.PAWN), side);
        long files = downward(own) & 0xFF;
        long neighbouring = (((files << 1) | (files >>> 1)) & 0xFF) * 0x0101010101010101L;
        long attackable = downward(Attacks.pawns(Color.BLACK, enemy));
        return new PawnStructure(
                Long.bitCount(own & ~neighbouring),
                Long.bitCount(own) - Long.bitCount(files),
                Long.bitCount(own & FAR_HALF & ~attackable),
                8 - Long.bitCount(files));
    }

    private static long movingUp(long squares, Color side) {
        return side == Color.WHITE ? squares : Long.reverseBytes(squares);
    }

    /** These squares and all below them. */
    private static long downward(long squares) {
        long filled = squares | (squares >>> 8);
        filled |= filled >>> 16;
        return filled | (filled >>> 32);
    }
}
