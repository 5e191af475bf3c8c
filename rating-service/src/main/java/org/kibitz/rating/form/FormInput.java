package org.kibitz.rating.form;

import java.util.function.ToDoubleFunction;
import org.kibitz.chess.Move;
import org.kibitz.models.human.MoveOutput;
import org.kibitz.models.human.MoveProbabilities;
import org.kibitz.models.human.Mover;
import org.kibitz.models.human.ScoredMoves;
import org.kibitz.rating.move.ObservedMove;
import org.kibitz.rating.move.ProbeFindings;

/** What form reads of a move. Those before {@link #ONE} are its value less the mean for a player of the listed rating. */
public enum FormInput {
    /** The human-move model's own reading of the player's level. */
    STRENGTH,
    /** How much likelier the move gets as the level rises. */
    RISE,

    /** This and the next are the probe's findings, and 0 without one. */
    MISTAKE,
    BEST,
    /** This and the rest cancel what bias the others have at each level. */
    ONE,
    LEVEL,
    LEVEL_SQUARED,
    PROBED,
    PROBED_LEVEL;

    private static final double MISTAKE_LOSS = 10;

    /** By ordinal. */
    public static double[] of(ObservedMove observed, ScoredMoves scores, Mover mover) {
        Move played = observed.played().move();
        MoveProbabilities chances = scores.at(mover.level(), mover.conditions());
        MoveOutput strength = observed.overTheBoard() ? MoveOutput.STRENGTH_OVER_THE_BOARD : MoveOutput.STRENGTH_ONLINE;
        double level = MoveOutput.standardised(mover.level());
        double[] row = new double[values().length];
        row[STRENGTH.ordinal()] = excess(played, scores, chances, move -> scores.output(move, strength));
        row[RISE.ordinal()] = excess(
                played,
                scores,
                chances,
                move -> scores.output(move, MoveOutput.BY_LEVEL)
                        + scores.output(move, MoveOutput.BY_LEVEL_SQUARED) * level / 2);

        row[ONE.ordinal()] = 1;
        row[LEVEL.ordinal()] = level;
        row[LEVEL_SQUARED.ordinal()] = level * level;
        ProbeFindings probe = observed.probe();
        if (probe != null) {
            MoveProbabilities aided = scores.at(mover.level(), mover.conditions(), probe.before());
            boolean best = played.equals(probe.before().best());
            row[MISTAKE.ordinal()] = (!best && probe.loss() >= MISTAKE_LOSS ? 1 : 0) - aided.mistakeChance(null);
            row[BEST.ordinal()] =
                    (best ? 1 : 0) - aided.probability(probe.before().best());
            row[PROBED.ordinal()] = 1;
            row[PROBED_LEVEL.ordinal()] = level;
        }
        return row;
    }

    private static double excess(
            Move played, ScoredMoves scores, MoveProbabilities chances, ToDoubleFunction<Move> value) {
        double excess = value.applyAsDouble(played);
        for (Move move : scores.moves()) {
            excess -= chances.probability(move) * value.applyAsDouble(move);
        }
        return excess;
    }
}
