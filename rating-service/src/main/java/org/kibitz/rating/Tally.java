package org.kibitz.rating;

import org.kibitz.events.Features;

/** What is summed over a player's moves. */
enum Tally {
    MOVES,
    TIMED,
    OPENING_VALUE,
    OPENING_WEIGHT,
    MIDDLEGAME_VALUE,
    MIDDLEGAME_WEIGHT,
    ENDGAME_VALUE,
    ENDGAME_WEIGHT,
    FIDE_VALUE,
    FIDE_WEIGHT,
    JUDGED,
    LOSS,
    BLUNDERS,
    BEST,
    OPEN,
    OPEN_LOSS,
    CLEAR,
    CLEAR_FOUND,
    ACCURACIES,
    ACCURACY,
    INVERSE_ACCURACY,
    THINKS,
    THINK,
    THINK_SQUARED,
    DIFFICULTY,
    DIFFICULTY_SQUARED,
    THINK_BY_DIFFICULTY;

    static Tally value(Features.Phase phase) {
        return switch (phase) {
            case OPENING -> OPENING_VALUE;
            case MIDDLEGAME -> MIDDLEGAME_VALUE;
            case ENDGAME -> ENDGAME_VALUE;
        };
    }

    static Tally weight(Features.Phase phase) {
        return switch (phase) {
            case OPENING -> OPENING_WEIGHT;
            case MIDDLEGAME -> MIDDLEGAME_WEIGHT;
            case ENDGAME -> ENDGAME_WEIGHT;
        };
    }
}
