package org.kibitz.engine;

import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Color;
import org.kibitz.events.Eval.Judgement;

/** Lichess's published formulas for win percent, judgement and accuracy, to two decimals. */
public final class WinPercent {
    private static final int CP_CEILING = 1000;

    private WinPercent() {}

    public static double ofCentipawns(double cp) {
        double held = Math.max(-CP_CEILING, Math.min(CP_CEILING, cp));
        return round(100 / (1 + Math.exp(-0.00368208 * held)));
    }

    /** A forced mate counts as the highest score in centipawns: only checkmate on the board is 0 or 100. */
    public static double ofMate(int moves) {
        return ofCentipawns(Integer.signum(moves) * CP_CEILING);
    }

    /** What the mover gave away between two win percents of White's. */
    public static double loss(Color mover, double before, double after) {
        return mover == Color.WHITE ? shortfall(before, after) : shortfall(after, before);
    }

    /**
     * A search can overrate its best move because the refutation lies just past its horizon. So a loss stands only if the
     * move is at least half that much worse than the best one when the positions after both are searched alike.
     */
    public static double checkedLoss(double loss, double againstBestMove) {
        return againstBestMove < loss / 2 ? againstBestMove : loss;
    }

    /** By how much {@code worse} falls short of {@code better}; 0 if it does not. */
    public static double shortfall(double better, double worse) {
        return round(Math.max(0, better - worse));
    }

    public static @Nullable Judgement judgement(double loss) {
        if (loss >= 15) {
            return Judgement.BLUNDER;
        }
        if (loss >= 10) {
            return Judgement.MISTAKE;
        }
        return loss >= 5 ? Judgement.INACCURACY : null;
    }

    public static double accuracy(double loss) {
        return round(Math.max(0, Math.min(100, 103.1668 * Math.exp(-0.04354 * loss) - 3.1669 + 1)));
    }

    private static double round(double value) {
        return Math.round(value * 100) / 100.0;
    }
}
