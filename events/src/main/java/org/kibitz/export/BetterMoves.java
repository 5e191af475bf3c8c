package org.kibitz.export;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Fen;
import org.kibitz.chess.Position;
import org.kibitz.chess.San;
import org.kibitz.chess.Uci;
import org.kibitz.events.BestKnown;
import org.kibitz.events.PlyRecord;

/** What the engine would have played in place of a move. */
public final class BetterMoves {
    private BetterMoves() {}

    /**
     * The best-known line in SAN, or just its first move. Empty if none is known, or if it starts with the move played.
     *
     * @param previous the record of the ply before
     */
    public static List<String> of(@Nullable PlyRecord previous, PlyRecord move) {
        BestKnown before = previous == null ? null : BestKnown.of(previous);
        String best = before == null ? null : before.bestMove();
        if (before == null || best == null || best.equals(move.uci())) {
            return List.of();
        }
        List<String> line = before.bestLine().isEmpty() ? inSan(move.fenBefore(), best) : before.bestLine();
        return line.isEmpty() || line.get(0).equals(move.san()) ? List.of() : line;
    }

    /** Any program can write records, and a best move that cannot be played is no reason to lose the rest of one. */
    private static List<String> inSan(String fen, String uci) {
        try {
            Position position = Fen.parse(fen);
            return List.of(San.write(position, Uci.parse(position, uci)));
        } catch (IllegalArgumentException e) {
            return List.of();
        }
    }
}
