package org.kibitz.models.human;

import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;

/** The categorical features of a position. Each value of each has a row of weights. */
public enum BoardFeature {
    PIECE(12 * 64),
    HANGING_PIECE(12 * 64),
    CHECK_AND_CASTLING(2 * 16),
    MATERIAL(16),
    MATERIAL_LEAD(19),
    MOVE_NUMBER(24),
    GAIN_AND_LOSS(10 * 10),
    SAFE_CHECKS(5 * 5),
    LAST_TARGET(7 * 64 * 2),
    LAST_ORIGIN(65),
    OWN_LAST_TARGET(7 * 64),
    COLOR(2);

    public static final int ROWS =
            Arrays.stream(values()).mapToInt(feature -> feature.size).sum();

    private static final int[] FIRST_ROWS = IntStream.range(0, values().length)
            .map(at -> Arrays.stream(values(), 0, at)
                    .mapToInt(feature -> feature.size)
                    .sum())
            .toArray();

    private final int size;

    BoardFeature(int size) {
        this.size = size;
    }

    int row(int value) {
        return FIRST_ROWS[ordinal()] + Objects.checkIndex(value, size);
    }
}
