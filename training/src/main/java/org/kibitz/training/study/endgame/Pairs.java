package org.kibitz.training.study.endgame;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Move;
import org.kibitz.models.endgame.EndgamePosition;
import org.kibitz.models.endgame.Ending;
import org.kibitz.models.endgame.Tables;
import org.kibitz.training.endgame.TablePositions;

/**
 * The paper's training pairs. It replays games that lie wholly within them, so they are taken from perfect games that
 * start at random. Each game is entered from its end, so the last is whole too, from a later start.
 *
 * @param moves the first best move in each position
 * @param starts where the games begin
 */
record Pairs(Map<EndgamePosition, Move> moves, List<EndgamePosition> starts) {
    static Pairs draw(Ending ending, int count, long seed) {
        List<EndgamePosition> won = new ArrayList<>(TablePositions.won(ending));
        Collections.shuffle(won, new Random(seed));
        Map<EndgamePosition, Move> moves = new LinkedHashMap<>();
        List<EndgamePosition> starts = new ArrayList<>();
        for (int i = 0; i < won.size() && moves.size() < count; i++) {
            List<EndgamePosition> game = game(won.get(i));
            EndgamePosition start = null;
            for (int ply = game.size() - 1; ply >= 0 && moves.size() < count; ply--) {
                EndgamePosition setup = game.get(ply);
                Move move = teacher(setup);
                if (move == null) {
                    break;
                }
                start = moves.put(setup, move) == null ? setup : start;
            }
            if (start != null) {
                starts.add(start);
            }
        }
        return new Pairs(moves, starts);
    }

    boolean teaches(EndgamePosition setup, @Nullable Move move) {
        return move != null && move.equals(moves.get(setup));
    }

    /** The one reply that the games were drawn with. */
    static List<Move> reply(EndgamePosition setup) {
        return Tables.bestMoves(setup).stream().limit(1).toList();
    }

    /** The strong side's positions, up to mate or promotion. */
    private static List<EndgamePosition> game(EndgamePosition start) {
        List<EndgamePosition> game = new ArrayList<>();
        EndgamePosition setup = start;
        while (setup != null && setup.ending() == start.ending() && Tables.plies(setup) > 0) {
            Move move = setup.strongToMove() ? teacher(setup) : null;
            if (setup.strongToMove()) {
                game.add(setup);
            }
            setup = setup.after(move == null ? Tables.bestMoves(setup).get(0) : move);
        }
        return game;
    }

    /** Null where the paper's outputs can express no best move. */
    private static @Nullable Move teacher(EndgamePosition setup) {
        return Tables.bestMoves(setup).stream()
                .filter(move -> PaperCoding.output(setup, move) != PaperCoding.NONE)
                .findFirst()
                .orElse(null);
    }
}
