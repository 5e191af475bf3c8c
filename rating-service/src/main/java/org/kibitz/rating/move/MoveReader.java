package org.kibitz.rating.move;

import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.feature.Material;
import org.kibitz.models.human.Conditions;
import org.kibitz.models.human.HumanModel;
import org.kibitz.models.human.LastMoves;
import org.kibitz.models.human.MoveOutput;
import org.kibitz.models.human.MoveProbabilities;
import org.kibitz.models.human.ScoredMoves;
import org.kibitz.models.trees.Row;
import org.kibitz.models.trees.inputs.Played;

/** Asks the human-move model how likely a move is at three levels, and how hard its position was. */
public record MoveReader(HumanModel human) {
    private static final double LOW = 1200;
    private static final double MIDDLE = 2000;
    private static final double HIGH = 2800;

    /** In win percent: from 50 for a game in the balance, over the second move for an only move, and lost. */
    private static final double BALANCE = 30;

    private static final double CLEAR_GAP = 6;
    private static final double MISTAKE = 10;
    private static final double BLUNDER = 20;
    private static final double GREATEST_LOSS = 30;

    public MoveEvidence read(ObservedMove observed, LastMoves last) {
        return read(observed, last, human.score(observed.played().before(), last));
    }

    /** For a caller that has the position's scores already. */
    public static MoveEvidence read(ObservedMove observed, LastMoves last, ScoredMoves scores) {
        // One speed for all games, so that a move reads the same with a clock and without.
        Conditions conditions = Conditions.of(null, observed.overTheBoard());
        Move move = observed.played().move();
        MoveProbabilities middle = scores.at(MIDDLE, conditions);
        double likelihood = middle.logLikelihood(move);
        double low = scores.at(LOW, conditions).logLikelihood(move);
        double high = scores.at(HIGH, conditions).logLikelihood(move);
        double mistake = scores.output(move, MoveOutput.MISTAKE);
        Row<MoveInput> row = boardInputs(observed, last, scores.moves().size());
        row.set(MoveInput.STRENGTH_ONLINE, within(6, scores.output(move, MoveOutput.STRENGTH_ONLINE) / 2));
        row.set(
                MoveInput.STRENGTH_OVER_THE_BOARD,
                within(6, scores.output(move, MoveOutput.STRENGTH_OVER_THE_BOARD) / 2));
        row.set(MoveInput.LOG_LIKELIHOOD, within(6, likelihood / 1.5 + 1));
        row.set(MoveInput.LIKELIHOOD, 3 * middle.probability(move) - 1);
        row.set(MoveInput.RISE_FROM_LOW, within(6, 3 * (likelihood - low)));
        row.set(MoveInput.RISE_TO_HIGH, within(6, 3 * (high - likelihood)));
        row.set(MoveInput.ENTROPY, middle.entropy() - 1.5);
        row.set(MoveInput.MISTAKE_LOGIT, within(4, mistake / 2 + 2));
        row.set(MoveInput.MISTAKE_RISK, 6 / (1 + StrictMath.exp(-mistake)) - 0.4);
        row.set(MoveInput.POSITION_MISTAKE_LOGIT, middle.mistakeLogit() / 2 + 2);
        ProbeFindings probe = observed.probe();
        float[] engine = probe == null ? null : engineInputs(probe, move, scores, conditions, high - low);
        return new MoveEvidence(observed.side(), observed.phase(), row.values(), engine);
    }

    private static Row<MoveInput> boardInputs(ObservedMove observed, LastMoves last, int legalMoves) {
        Played played = observed.played();
        Position position = played.before();
        int material = Material.total(position);
        Row<MoveInput> row = new Row<>(MoveInput.class);
        row.set(MoveInput.OVER_THE_BOARD, observed.overTheBoard());
        row.set(MoveInput.OPENING, Math.max(0, 2 - position.fullmoveNumber() / 6.0));
        row.set(MoveInput.MOVE_NUMBER, Math.min(position.fullmoveNumber(), 60) / 15.0 - 1.5);
        row.set(MoveInput.MATERIAL, within(2, material / 25.0 - 2));
        row.set(MoveInput.MATERIAL_LEAD, within(3, (2 * Material.of(position, position.turn()) - material) / 4.0));
        row.set(MoveInput.CAPTURES, played.captured() > 0);
        row.set(MoveInput.RECAPTURES, last.captured() > 0 && played.move().to() == last.to());
        row.set(MoveInput.EXCHANGE, within(3, played.gain() / 3.0));
        row.set(MoveInput.IN_CHECK, position.isCheck());
        row.set(MoveInput.CHECKS, played.after().isCheck());
        row.set(MoveInput.LEGAL_MOVES, Math.sqrt(legalMoves) / 1.5 - 3.5);
        return row;
    }

    private static float[] engineInputs(
            ProbeFindings probe, Move move, ScoredMoves scores, Conditions conditions, double rise) {
        MoveProbabilities middle = scores.at(MIDDLE, conditions, probe.before());
        double open = Math.abs(probe.before().winPercent() - 50) < BALANCE ? 1 : 0;
        boolean best = move.equals(probe.before().best());
        double lost = best ? 0 : probe.loss();
        double loss = Math.sqrt(Math.min(lost, GREATEST_LOSS)) - 1;
        double found = (best ? 1 : 0) - middle.probability(probe.before().best());
        Double gap = probe.before().gap();
        double searchedRise = scores.at(HIGH, conditions, probe.before()).logLikelihood(move)
                - scores.at(LOW, conditions, probe.before()).logLikelihood(move);
        Row<EngineInput> row = new Row<>(EngineInput.class);
        row.set(EngineInput.LOSS, loss);
        row.set(EngineInput.OPEN, open - 0.7);
        row.set(EngineInput.OPEN_LOSS, open * loss);
        row.set(EngineInput.MISTAKE_OVER_EXPECTED, 4 * ((lost >= MISTAKE ? 1 : 0) - middle.mistakeChance(null)));
        row.set(EngineInput.BLUNDER, lost >= BLUNDER ? 4.8 : -0.2);
        row.set(EngineInput.BEST_OVER_EXPECTED, 3 * found);
        row.set(EngineInput.OPEN_BEST_OVER_EXPECTED, 3 * open * found);
        row.set(EngineInput.ONLY_MOVE_OVER_EXPECTED, gap != null && gap > CLEAR_GAP ? 6 * found : 0);
        row.set(EngineInput.AMONG_BEST_TWO, best || probe.rank() == 2 ? 0.9 : -1.1);
        row.set(EngineInput.RISE_BY_SEARCH, within(4, 3 * (searchedRise - rise)));
        return row.values();
    }

    private static double within(double limit, double value) {
        return Math.max(-limit, Math.min(limit, value));
    }
}
