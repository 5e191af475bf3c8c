package org.kibitz.chess.network;

import org.kibitz.chess.Color;
import org.kibitz.chess.Position;
import org.kibitz.chess.Squares;

/**
 * One side's support network, after Bagadia, Jindal and Mundra, "Analyzing Positional Play in Chess using Machine
 * Learning". The men are the nodes, kings included, and an edge runs from a man to each man that it bears on, pinned or
 * not.
 *
 * @param attacks edges to the other side's men
 * @param defences edges to the side's own men
 * @param components the groups into which defence edges, taken in either direction, join the side's men
 */
public record Support(int attacks, int defences, int components) {
    public static Support of(Position position, Color side) {
        long own = position.pieces(side);
        long other = position.pieces(side.opposite());
        int attacks = 0;
        int defences = 0;
        long[] groups = new long[Long.bitCount(own)];
        int components = 0;
        for (long rest = own; rest != 0; rest &= rest - 1) {
            int square = Squares.first(rest);
            long reach = position.attacksFrom(square);
            attacks += Long.bitCount(reach & other);
            defences += Long.bitCount(reach & own);
            components = join(groups, components, Squares.bit(square) | (reach & own));
        }
        return new Support(attacks, defences, components);
    }

    /** Adds a group to the first {@code count} disjoint ones, merged with all that it touches. Gives the new count. */
    private static int join(long[] groups, int count, long group) {
        long merged = group;
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if ((groups[i] & group) == 0) {
                groups[kept++] = groups[i];
            } else {
                merged |= groups[i];
            }
        }
        groups[kept] = merged;
        return kept + 1;
    }
}
