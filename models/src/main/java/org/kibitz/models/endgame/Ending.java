package org.kibitz.models.endgame;

import java.util.Locale;
import org.kibitz.chess.Role;

/** A king and one man against a bare king. */
public enum Ending {
    KQK(Role.QUEEN),
    KRK(Role.ROOK),
    KPK(Role.PAWN);

    private final Role role;

    Ending(Role role) {
        this.role = role;
    }

    /** The third man. */
    public Role role() {
        return role;
    }

    /** The name of the network for one side. */
    public String networkName(boolean strongSide) {
        return name().toLowerCase(Locale.ROOT) + (strongSide ? "-attack" : "-defence");
    }
}
