package org.kibitz.tournament;

import org.kibitz.events.Eval.Outcome;

/**
 * The chances of a game that has not begun. It is Davidson's model of paired comparisons with draws, in which draws and
 * the worth of a rating point grow with the players' level. Fitted by maximum likelihood to 111,009 classical games over
 * the board; on 17,895 of other events its log loss is 0.902, against 1.092 for the results' frequencies.
 */
final class ResultModel {
    private static final double SCALE = 400;
    private static final double SLOPE = 1.91;
    private static final double SLOPE_PER_LEVEL = 0.56;
    private static final double WHITE_ADVANTAGE = 0.11;
    private static final double DRAW = 0.52;
    private static final double DRAW_PER_LEVEL = 0.78;
    private static final double DRAW_PER_LEVEL_SQUARED = 0.12;

    private ResultModel() {}

    static Outcome of(double white, double black) {
        return of(white, black, WHITE_ADVANTAGE);
    }

    /** For a game whose colours are not known. The first player stands in White's place. */
    static Outcome withoutColours(double first, double second) {
        return of(first, second, 0);
    }

    static Outcome reversed(Outcome chances) {
        return new Outcome(chances.black(), chances.draw(), chances.white());
    }

    private static Outcome of(double first, double second, double advantage) {
        double level = (Math.max(1600, Math.min(2750, (first + second) / 2)) - 2400) / SCALE;
        double win = Math.exp((SLOPE + SLOPE_PER_LEVEL * level) * ((first - second) / SCALE + advantage));
        double draw = Math.exp(DRAW + (DRAW_PER_LEVEL + DRAW_PER_LEVEL_SQUARED * level) * level);
        double sum = win + draw + 1 / win;
        return new Outcome(win / sum, draw / sum, 1 / win / sum);
    }
}
