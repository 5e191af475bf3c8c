package org.kibitz.training.endgame;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Move;
import org.kibitz.models.endgame.EndgamePosition;
import org.kibitz.models.endgame.Ending;
import org.kibitz.models.endgame.Tables;

/**
 * Plays the strong side's games to the end against a defence that tries every reply open to it. A player that always
 * gives a position the same move has failed once a position comes back, so each needs to be visited only once.
 */
public final class Playout {
    private static final int FIFTY_MOVES = 100;
    private static final Result FAILED = new Result(Integer.MAX_VALUE, Integer.MAX_VALUE);

    private final Function<EndgamePosition, @Nullable Move> player;
    private final Function<EndgamePosition, List<Move>> defence;
    private final Map<Ending, Result[]> known = new EnumMap<>(Ending.class);

    /** The most plies to mate, and the most to mate or the next pawn move. */
    private record Result(int plies, int quietPlies) {}

    /** The defence gives the replies to try. */
    public Playout(Function<EndgamePosition, @Nullable Move> player, Function<EndgamePosition, List<Move>> defence) {
        this.player = player;
        this.defence = defence;
    }

    /**
     * Against the replies that resist longest, of which the worst for the player counts.
     *
     * @param player gives a legal move, or null to give up
     */
    public static Playout againstBestDefence(Function<EndgamePosition, @Nullable Move> player) {
        return new Playout(player, Tables::bestMoves);
    }

    /** Against a defence that knows the player's weak spots. */
    public static Playout againstAnyDefence(Function<EndgamePosition, @Nullable Move> player) {
        return new Playout(player, EndgamePosition::moves);
    }

    /** Whether the player, to move with a fresh fifty-move count, mates in time. */
    public boolean mates(EndgamePosition setup) {
        return !result(setup).equals(FAILED);
    }

    /** The moves that the longest such game takes. */
    public int moves(EndgamePosition setup) {
        return (result(setup).plies() + 1) / 2;
    }

    private Result result(EndgamePosition setup) {
        Result[] results = known.computeIfAbsent(setup.ending(), ending -> new Result[EndgamePosition.INDEXES]);
        if (results[setup.index()] == null) {
            // Whatever meets this mark while it stands lies on a cycle, and has failed for good.
            results[setup.index()] = FAILED;
            results[setup.index()] = play(setup);
        }
        return results[setup.index()];
    }

    private Result play(EndgamePosition setup) {
        Move move = player.apply(setup);
        EndgamePosition next = move == null ? null : setup.after(move);
        if (next == null || Tables.plies(next) == Tables.DRAW) {
            return FAILED;
        }
        int plies = 0;
        int quietPlies = 0;
        for (Move reply : defence.apply(next)) {
            EndgamePosition again = next.after(reply);
            Result rest = again == null ? FAILED : result(again);
            if (rest.quietPlies() >= FIFTY_MOVES) {
                return FAILED;
            }
            plies = Math.max(plies, rest.plies() + 1);
            quietPlies = Math.max(quietPlies, rest.quietPlies() + 1);
        }
        boolean pawnMoved = setup.ending() == Ending.KPK && next.man() != setup.man();
        Result result = new Result(plies + 1, pawnMoved ? 1 : quietPlies + 1);
        return result.quietPlies() > FIFTY_MOVES ? FAILED : result;
    }
}
