package org.kibitz.models.human;

import org.jspecify.annotations.Nullable;
import org.kibitz.models.trees.inputs.Tempo;

/**
 * Where and how fast a game is played. The model has one scale of <em>levels</em>, which is Lichess's; ratings over the
 * board are on FIDE's scale of 2024 and are converted.
 */
public record Conditions(Tempo tempo, boolean overTheBoard) {
    public static final Conditions CLASSICAL_OVER_THE_BOARD = new Conditions(Tempo.CLASSICAL, true);

    /** The two scales are taken to meet at this rating, and Lichess's to be wider by {@link #FIDE_STRETCH}. */
    private static final double SCALES_MEET = 1600;

    private static final double FIDE_STRETCH = 1.25;

    /** With no known speed, a game over the board is taken for classical and any other for blitz. */
    public static Conditions of(@Nullable Tempo tempo, boolean overTheBoard) {
        return new Conditions(tempo != null ? tempo : overTheBoard ? Tempo.CLASSICAL : Tempo.BLITZ, overTheBoard);
    }

    /** The level of a rating that is listed for such a game. */
    public double level(double rating) {
        return overTheBoard ? levelOfFide(rating) : rating;
    }

    /** The inverse of {@link #level}. */
    public double rating(double level) {
        return overTheBoard ? fideOfLevel(level) : level;
    }

    public static double levelOfFide(double fide) {
        return SCALES_MEET + (fide - SCALES_MEET) * FIDE_STRETCH;
    }

    public static double fideOfLevel(double level) {
        return SCALES_MEET + (level - SCALES_MEET) / FIDE_STRETCH;
    }

    /** From 1 for bullet down to -1 for classical. */
    public double haste() {
        return switch (tempo) {
            case BULLET -> 1;
            case BLITZ -> 0.2;
            case RAPID -> -0.4;
            case CLASSICAL -> -1;
        };
    }
}
