package org.kibitz.eval.position;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Deep;
import org.kibitz.events.Eval;
import org.kibitz.events.Features;

/**
 * The features and evaluation of a position that belongs to no game.
 *
 * @param candidates the engine's moves, best first as ranked with the positional model; none with no engine, or
 *     where the best line is a mate
 */
public record PositionReport(
        String fen, Features features, Eval eval, @Nullable Deep deep, List<Candidate> candidates) {
    /**
     * One of the engine's moves. Scores are from White's view.
     *
     * @param adjustedCp the score, moved a tenth of a pawn towards the winner predicted after the move
     * @param whiteWins as {@code eval.positional} has it, after the move
     */
    public record Candidate(String uci, String san, int cp, int adjustedCp, double whiteWins) {}
}
