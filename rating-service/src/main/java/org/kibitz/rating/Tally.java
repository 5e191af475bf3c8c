package org.kibitz.rating;

/** What is summed over a player's moves for their accuracy and time fit. */
enum Tally {
    ACCURACIES,
    ACCURACY,
    INVERSE_ACCURACY,
    THINKS,
    THINK,
    THINK_SQUARED,
    DIFFICULTY,
    DIFFICULTY_SQUARED,
    THINK_BY_DIFFICULTY
}
