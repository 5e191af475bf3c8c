package org.kibitz.timing.instinct;

import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;

/** What a player sees at a glance. Each value of each cue has a row of weights in {@link Instinct}. */
enum Cue {
    TARGET(6 * 64 * 3),
    ORIGIN(6 * 64 * 3),
    PATH(64 * 64),
    VICTIM(6 * 10),
    EXCHANGE(19 * 2),
    ESCAPE(6 * 10),
    RESCUE(10 * 4),
    RECAPTURE(10 * 2),
    CHECK(6 * 4),
    THREAT(10 * 3 * 2),
    SAME_MAN(6 * 3),
    NEAR_LAST_MOVE(8 * 8),
    NEAR_ENEMY_KING(6 * 8 * 8),
    NEAR_OWN_KING(6 * 8),
    MOBILITY(6 * 17),
    TARGET_CONTEST(4 * 4 * 7),
    ORIGIN_CONTEST(4 * 4 * 7),
    FILE(6 * 4 * 8),
    KING_ATTACK(6 * 5),
    SPECIAL(8),
    /** This and all that follow are of the position, and the same for every move. */
    MAN(2 * 6 * 64),
    IN_CHECK(2),
    MATERIAL(16),
    LEAD(15),
    MOVE_NUMBER(20),
    LOOT(10),
    LAST_MOVE(7 * 64);

    static final int OF_A_MOVE = MAN.ordinal();
    static final int ROWS = Arrays.stream(values()).mapToInt(cue -> cue.size).sum();

    private static final int[] FIRST_ROWS = IntStream.range(0, values().length)
            .map(at -> Arrays.stream(values(), 0, at).mapToInt(cue -> cue.size).sum())
            .toArray();

    private final int size;

    Cue(int size) {
        this.size = size;
    }

    int row(int value) {
        return FIRST_ROWS[ordinal()] + Objects.checkIndex(value, size);
    }
}
