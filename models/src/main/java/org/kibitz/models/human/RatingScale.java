package org.kibitz.models.human;

import org.jspecify.annotations.Nullable;
import org.kibitz.events.Form;
import org.kibitz.events.Platform;

/** Converts between the ratings that sources list and the human-move model's levels. */
public record RatingScale(Form.Scale name) {
    /** Rough, from players' surveys: 1000 on Chess.com is about 1400 on Lichess, and the two meet at 2400. */
    private static final double SITES_MEET = 2400;

    private static final double CHESSCOM_STRETCH = 1.4;

    public static RatingScale of(@Nullable Platform platform, boolean overTheBoard) {
        Form.Scale online = platform == Platform.CHESSCOM ? Form.Scale.CHESSCOM : Form.Scale.LICHESS;
        return new RatingScale(overTheBoard ? Form.Scale.FIDE : online);
    }

    public double level(double rating) {
        return switch (name) {
            case LICHESS -> rating;
            case CHESSCOM -> SITES_MEET + (rating - SITES_MEET) / CHESSCOM_STRETCH;
            case FIDE -> Conditions.levelOfFide(rating);
        };
    }

    /** The rating points that a difference of levels is worth. */
    public double points(double levels) {
        return levels / (level(1) - level(0));
    }
}
