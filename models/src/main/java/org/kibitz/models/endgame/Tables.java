package org.kibitz.models.endgame;

import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Move;

/** The distance to mate in every position of the endings. Each is solved when first asked for. Thread-safe. */
public final class Tables {
    /** Stands for the plies to a mate that never comes, so it is greater than any other. */
    public static final int DRAW = Byte.MAX_VALUE;

    private static final AtomicReferenceArray<byte[]> SOLVED = new AtomicReferenceArray<>(Ending.values().length);

    private Tables() {}

    /** Plies to mate with best play by both sides, or {@link #DRAW}. Null stands for too little material. */
    public static int plies(@Nullable EndgamePosition setup) {
        if (setup == null) {
            return DRAW;
        }
        byte[] table = SOLVED.get(setup.ending().ordinal());
        return (table == null ? solve(setup.ending()) : table)[setup.index()];
    }

    /** The moves that mate soonest, or resist longest, or keep a draw. */
    public static List<Move> bestMoves(EndgamePosition setup) {
        int plies = plies(setup);
        int wanted = plies == DRAW ? DRAW : plies - 1;
        return setup.moves().stream()
                .filter(move -> plies(setup.after(move)) == wanted)
                .toList();
    }

    private static synchronized byte[] solve(Ending ending) {
        if (SOLVED.get(ending.ordinal()) == null) {
            SOLVED.set(ending.ordinal(), Retrograde.solve(ending, Tables::plies));
        }
        return SOLVED.get(ending.ordinal());
    }
}
