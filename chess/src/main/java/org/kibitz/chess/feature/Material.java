package org.kibitz.chess.feature;

import org.kibitz.chess.Color;
import org.kibitz.chess.Position;
import org.kibitz.chess.Role;

/** Material in pawns. */
public final class Material {
    private static final Role[] ROLES = Role.values();

    private Material() {}

    /** One side's material; 39 at the start. */
    public static int of(Position position, Color color) {
        int sum = 0;
        for (Role role : ROLES) {
            sum += role.value() * Long.bitCount(position.pieces(color, role));
        }
        return sum;
    }

    /** Both sides' material; 78 at the start. */
    public static int total(Position position) {
        return of(position, Color.WHITE) + of(position, Color.BLACK);
    }

    /** White's material minus Black's. */
    public static int difference(Position position) {
        return of(position, Color.WHITE) - of(position, Color.BLACK);
    }

    /** How many more plies a game with this total material is expected to last (Vučković and Šolak, 2009). */
    public static double expectedPlies(int total) {
        if (total < 20) {
            return total + 10;
        }
        return total <= 60 ? 3.0 * total / 8 + 22 : 5.0 * total / 4 - 30;
    }
}
