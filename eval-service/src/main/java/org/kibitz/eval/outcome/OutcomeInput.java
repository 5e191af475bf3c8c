package org.kibitz.eval.outcome;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Color;
import org.kibitz.chess.Position;
import org.kibitz.chess.Role;
import org.kibitz.chess.feature.Material;
import org.kibitz.events.Clocks;
import org.kibitz.events.ListedRatings;
import org.kibitz.models.human.Conditions;
import org.kibitz.models.trees.inputs.Tempo;

/**
 * What the {@link RegressionTerms} are products of. Each is bounded, so no rating or clock can carry the model far from its data,
 * and an unknown one is 0, which stands for the usual. Those up to {@link #TURN} are from White's view.
 */
enum OutcomeInput {
    /** Half the log-odds of the win percent. */
    SCORE,
    /** The win percent, from -1 to 1. */
    WIN,
    /** As {@link #WIN}, four times as steep. */
    SLIGHT_EDGE,
    MATE,
    RATING_EDGE,
    CLOCK_EDGE,
    TROUBLE_EDGE,
    MATERIAL_EDGE,
    /** The chance of a mistake, counted against the side to move. */
    RISK_EDGE,
    TURN,
    ONE,
    /** The players' mean rating, against the usual one online or over the board. */
    LEVEL,
    /** The logarithm of an online game's length. */
    SPEED,
    /** Over the board, at any speed. */
    BOARD,
    BOARD_LEVEL,
    BOARD_LEVEL_SQUARED,
    /** Over the board: 0 for classical chess, and 1 for blitz. */
    BOARD_HASTE,
    /** The square root of the chance that the next move is a mistake. */
    RISK,
    INCREMENT,
    /** The time trouble of the side that is worse off, and of the side that is better off. */
    TROUBLE,
    SCRAMBLE,
    MEN,
    MEN_SQUARED,
    PAWNS,
    NO_PAWNS,
    QUEENS,
    QUIET_PLIES,
    MOVE_NUMBER,
    DECIDED,
    UNEVEN,
    MISMATCH,
    IMBALANCE;

    private static final int COUNT = values().length;
    private static final ListedRatings UNLISTED = new ListedRatings(null, null, null);
    private static final Clocks UNTIMED = new Clocks(null, null, null, null, null, false);

    /** By ordinal. */
    static double[] of(OutcomeContext situation) {
        double[] cues = new double[COUNT];
        ONE.set(cues, 1);
        score(situation, cues);
        men(situation.position(), cues);
        Clocks clocks = requireNonNullElse(situation.clocks(), UNTIMED);
        players(
                requireNonNullElse(situation.listed(), UNLISTED),
                situation.mover().conditions(),
                clocks,
                cues);
        RISK.set(cues, 2 * Math.sqrt(situation.mistakeChance()));
        RISK_EDGE.set(cues, (situation.position().turn() == Color.WHITE ? -2 : 2) * situation.mistakeChance());
        clocks(clocks, cues);
        return cues;
    }

    private static void score(OutcomeContext situation, double[] cues) {
        double chance = held(situation.winPercent() / 100, 0.02, 0.98);
        double score = StrictMath.log(chance / (1 - chance)) / 2;
        double slight = StrictMath.tanh(4 * score);
        SCORE.set(cues, score);
        WIN.set(cues, 2 * chance - 1);
        DECIDED.set(cues, Math.abs(2 * chance - 1));
        SLIGHT_EDGE.set(cues, slight);
        UNEVEN.set(cues, slight * slight);
        MATE.set(cues, Integer.signum(requireNonNullElse(situation.mate(), 0)));
    }

    private static void men(Position position, double[] cues) {
        double men = Math.min(1, Material.total(position) / 39.0 - 1);
        double edge = StrictMath.tanh(Material.difference(position) / 4.0);
        int pawns = Long.bitCount(position.pieces(Role.PAWN));
        MEN.set(cues, men);
        MEN_SQUARED.set(cues, men * men);
        MATERIAL_EDGE.set(cues, edge);
        IMBALANCE.set(cues, Math.abs(edge));
        PAWNS.set(cues, pawns / 8.0 - 1);
        NO_PAWNS.set(cues, pawns == 0 ? 1 : 0);
        QUEENS.set(cues, position.pieces(Role.QUEEN) == 0 ? 0 : 1);
        QUIET_PLIES.set(cues, Math.min(position.halfmoveClock(), 60) / 30.0);
        MOVE_NUMBER.set(cues, Math.min(position.fullmoveNumber(), 80) / 40.0 - 1);
        TURN.set(cues, position.turn() == Color.WHITE ? 0.3 : -0.3);
    }

    private static void players(ListedRatings listed, Conditions conditions, Clocks clocks, double[] cues) {
        Integer white = rating(listed.whiteRating(), listed.blackRating());
        Integer black = rating(listed.blackRating(), listed.whiteRating());
        Double seconds = clocks.baseMs() == null ? null : Tempo.seconds(clocks.baseMs(), clocks.incrementMs());
        boolean board = conditions.overTheBoard();
        if (white != null && black != null) {
            double mean = white / 2.0 + black / 2.0;
            double level = (board ? held(mean, 1400, 2850) - 2400 : held(mean, 600, 3000) - 1700) / 500;
            double edge = held((double) white - black, -800, 800) / 400;
            LEVEL.set(cues, level);
            BOARD_LEVEL.set(cues, board ? level : 0);
            BOARD_LEVEL_SQUARED.set(cues, board ? level * level : 0);
            RATING_EDGE.set(cues, edge);
            MISMATCH.set(cues, Math.abs(edge));
        }
        if (board) {
            BOARD.set(cues, 1);
            BOARD_HASTE.set(cues, Math.min(1, (conditions.haste() + 1) / 1.2));
        } else {
            SPEED.set(cues, seconds == null ? 0 : StrictMath.log(held(seconds, 15, 3600) / 400) / 1.5);
            INCREMENT.set(cues, requireNonNullElse(clocks.incrementMs(), 0L) > 0 ? 1 : 0);
        }
    }

    /** An unrated player counts as the opponent's equal. */
    private static @Nullable Integer rating(@Nullable Integer own, @Nullable Integer other) {
        if (own != null && own > 0) {
            return own;
        }
        return other != null && other > 0 ? other : null;
    }

    private static void clocks(Clocks clocks, double[] cues) {
        if (clocks.whiteMs() == null || clocks.blackMs() == null) {
            return;
        }
        double toCome = 10.0 * Math.max(0, requireNonNullElse(clocks.incrementMs(), 0L));
        double white = (Math.max(0, clocks.whiteMs()) + toCome) / 1000;
        double black = (Math.max(0, clocks.blackMs()) + toCome) / 1000;
        double whiteTrouble = StrictMath.exp(-white / 20);
        double blackTrouble = StrictMath.exp(-black / 20);
        CLOCK_EDGE.set(cues, held(StrictMath.log((white + 3) / (black + 3)), -3, 3));
        TROUBLE_EDGE.set(cues, blackTrouble - whiteTrouble);
        TROUBLE.set(cues, Math.max(whiteTrouble, blackTrouble));
        SCRAMBLE.set(cues, Math.min(whiteTrouble, blackTrouble));
    }

    private static double held(double value, double least, double most) {
        return Math.max(least, Math.min(most, value));
    }

    private void set(double[] cues, double value) {
        cues[ordinal()] = value;
    }
}
