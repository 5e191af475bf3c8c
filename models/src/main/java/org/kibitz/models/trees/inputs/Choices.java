package org.kibitz.models.trees.inputs;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.feature.Exchange;

/**
 * What the side to move can do.
 *
 * @param soundCaptures those that lose no material in the exchange
 * @param bestGain the most pawns that a capture wins; 0 if none does
 * @param recaptures the captures on the square that the opponent just moved to
 * @param recaptureGain the most that one of those wins, or the least that it loses; null if there is none
 */
public record Choices(
        int legalMoves,
        int captures,
        int soundCaptures,
        int bestGain,
        int recaptures,
        @Nullable Integer recaptureGain) {
    public static Choices of(Position position, int lastTarget) {
        List<Move> moves = position.legalMoves();
        int captures = 0;
        int sound = 0;
        int bestGain = 0;
        int recaptures = 0;
        int recaptureGain = Integer.MIN_VALUE;
        for (Move move : moves) {
            if (position.isCapture(move)) {
                int gain = Exchange.gain(position, move);
                captures++;
                sound += gain >= 0 ? 1 : 0;
                bestGain = Math.max(bestGain, gain);
                if (move.to() == lastTarget) {
                    recaptures++;
                    recaptureGain = Math.max(recaptureGain, gain);
                }
            }
        }
        return new Choices(moves.size(), captures, sound, bestGain, recaptures, recaptures == 0 ? null : recaptureGain);
    }
}
