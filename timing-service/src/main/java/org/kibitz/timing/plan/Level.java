package org.kibitz.timing.plan;

import org.jspecify.annotations.Nullable;

/** A band of ratings, cut where Burduli and Wu cut them. */
public enum Level {
    ANY("any rating"),
    UNDER_1500("under 1500"),
    FROM_1500("1500 to 1999"),
    FROM_2000("2000 to 2399"),
    FROM_2400("2400 to 2699"),
    FROM_2700("2700 and over");

    private final String label;

    Level(String label) {
        this.label = label;
    }

    public static Level of(@Nullable Integer rating) {
        if (rating == null) {
            return ANY;
        }
        if (rating < 2000) {
            return rating < 1500 ? UNDER_1500 : FROM_1500;
        }
        return rating < 2400 ? FROM_2000 : rating < 2700 ? FROM_2400 : FROM_2700;
    }

    public String label() {
        return label;
    }
}
