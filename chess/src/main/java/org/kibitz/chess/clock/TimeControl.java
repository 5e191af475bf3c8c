package org.kibitz.chess.clock;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The periods of a game. A last period with a number of moves repeats.
 *
 * @param delay whether a move gets back no more than it took
 */
record TimeControl(List<Period> periods, boolean delay) {
    /** @param moves 0 for the rest of the game */
    record Period(int moves, long timeMs, long incrementMs) {}

    static TimeControl of(long baseMs, long incrementMs, boolean delay) {
        return new TimeControl(List.of(new Period(0, baseMs, incrementMs)), delay);
    }

    Period period(int index) {
        return periods.get(Math.min(index, periods.size() - 1));
    }

    long baseMs() {
        return period(0).timeMs();
    }

    /** The index of the period that a side is in once it has made this many moves. */
    int periodAfter(int moves) {
        int index = 0;
        for (int left = moves;
                period(index).moves() > 0 && left >= period(index).moves();
                index++) {
            left -= period(index).moves();
        }
        return index;
    }

    /** The number of a period's last move; null if it lasts for the rest of the game. */
    @Nullable
    Integer end(int index) {
        if (period(index).moves() == 0) {
            return null;
        }
        int moves = 0;
        for (int i = 0; i <= index; i++) {
            moves += period(i).moves();
        }
        return moves;
    }

    /** The most that a clock can show after this many moves, with the increment that a DGT clock adds in advance. */
    long mostAfter(int moves) {
        long most = period(0).incrementMs();
        for (int index = 0; index <= periodAfter(moves); index++) {
            most += period(index).timeMs();
        }
        return most + moves * period(periodAfter(moves)).incrementMs();
    }
}
