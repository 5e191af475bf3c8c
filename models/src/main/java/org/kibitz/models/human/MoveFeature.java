package org.kibitz.models.human;

import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;

/** The categorical features of a legal move. Each value of each has a row of weights. */
public enum MoveFeature {
    TARGET(6 * 3 * 64),
    ORIGIN(6 * 3 * 64),
    DIRECTION(6 * 15 * 15),
    TARGET_BY_KINGS(6 * 64 * 4),
    VICTIM(6 * 7 * 3),
    EXCHANGE(19 * 2 * 5),
    SPECIAL(8),
    CHECK(6 * 7 * 2),
    ESCAPE(6 * 10 * 2),
    LOSS_LEFT(10 * 10 * 2),
    LOSS_MADE(10 * 10),
    GAIN_FORGONE(10 * 10),
    THREAT(10 * 3 * 6 * 2),
    DISCOVERED_THREAT(10 * 4),
    SAFE_CHECKS(5 * 5 * 2),
    ENEMY_SAFE_CHECKS(5 * 5 * 3),
    FORKS(16 * 16),
    ATTACKS(6 * 64),
    DEFENDS(6 * 32 * 2),
    LINES_UP(3 * 7 * 7 * 2),
    TARGET_ATTACKERS(6 * 32 * 3),
    TARGET_DEFENDERS(6 * 32 * 3),
    ORIGIN_ATTACKERS(6 * 32 * 3),
    MOBILITY(15 * 11),
    SAFE_SQUARES(6 * 9 * 9),
    KING_PRESSURE(7 * 7 * 5),
    PINS_AND_LOOSE_MEN(3 * 3 * 2 * 5),
    NEAR_ENEMY_KING(6 * 8 * 15),
    NEAR_OWN_KING(6 * 8 * 3 * 3),
    FILE(6 * 8 * 16),
    AHEAD_DIAGONALLY(6 * 9 * 9),
    AHEAD_AND_BEHIND(6 * 9 * 9),
    PAWN_NEIGHBOURS(6 * 64),
    RECAPTURE(10 * 2 * 6),
    NEAR_LAST_MOVE(8 * 8),
    ANSWERS_LAST_MOVE(64 * 7),
    FOLLOWS_OWN_MOVE(6 * 33),
    NEAR_PASSED_PAWN(6 * 4 * 4 * 2);

    public static final int ROWS =
            Arrays.stream(values()).mapToInt(feature -> feature.size).sum();

    static final int COUNT = values().length;

    private static final int[] FIRST_ROWS = IntStream.range(0, COUNT)
            .map(at -> Arrays.stream(values(), 0, at)
                    .mapToInt(feature -> feature.size)
                    .sum())
            .toArray();

    private final int size;

    MoveFeature(int size) {
        this.size = size;
    }

    void set(int[] rows, int value) {
        rows[ordinal()] = FIRST_ROWS[ordinal()] + Objects.checkIndex(value, size);
    }
}
