package org.kibitz.models.endgame;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Color;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;

/** Plays a position that {@link Endgames#covers} from the tables. It needs no model. */
public final class BestPlay {
    private BestPlay() {}

    /** In moves, negative when Black mates; 0 for checkmate; null for a draw. */
    public static @Nullable Integer mateIn(Position position) {
        int plies = plies(position);
        return plies == Tables.DRAW
                ? null
                : (EndgamePosition.strongSide(position) == Color.WHITE ? 1 : -1) * ((plies + 1) / 2);
    }

    /** At most so many plies, fewer where the game or the ending is over first. */
    public static List<Move> line(Position start, int plies) {
        List<Move> line = new ArrayList<>();
        Position position = start;
        while (line.size() < plies) {
            EndgamePosition setup = EndgamePosition.of(position);
            if (setup == null || position.legalMoves().isEmpty()) {
                break;
            }
            Move move = bestMove(position, setup.strongToMove());
            line.add(move);
            position = position.play(move);
        }
        return line;
    }

    /** The tables know no castling. The right is gone after the strong side's next move, so a search is short. */
    private static int plies(Position position) {
        EndgamePosition setup = EndgamePosition.of(position);
        if (setup == null
                || position.castlingRooks() == 0
                || position.legalMoves().isEmpty()) {
            return Tables.plies(setup);
        }
        int rest = plies(position.play(bestMove(position, setup.strongToMove())));
        return rest == Tables.DRAW ? rest : rest + 1;
    }

    /** Among equal moves, the strong side leaves the most replies that lose, and the lone king takes if it can. */
    static Move bestMove(Position position, boolean strongSide) {
        Comparator<Move> byPlies = Comparator.comparingInt(move -> plies(position.play(move)));
        Comparator<Move> order = strongSide
                ? byPlies.reversed().thenComparingLong(move -> losingReplies(position.play(move)))
                : byPlies.thenComparing(position::isCapture);
        return Collections.max(position.legalMoves(), order);
    }

    private static long losingReplies(Position position) {
        EndgamePosition setup = EndgamePosition.of(position);
        return setup == null
                ? 0
                : setup.moves().stream()
                        .filter(reply -> Tables.plies(setup.after(reply)) != Tables.DRAW)
                        .count();
    }
}
