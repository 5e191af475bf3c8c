package org.kibitz.ingest.replay;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Update;
import org.kibitz.events.UpdateMove;

/** How long a replay waits before each move. It needs a figure for every move, so it guesses; no guess is published. */
final class Pace {
    private static final long FIRST_MOVE_MS = 1_000;
    private static final long STEADY_MS = 3_000;
    /** A clock that gains more has entered a new period. */
    private static final long LARGEST_INCREMENT_MS = 60_000;

    private static final Pattern INCREMENT = Pattern.compile("(?:\\d+/)?\\d+ ?\\+ ?(\\d{1,3})(?::.*)?");

    private Pace() {}

    static long[] thinkTimes(Update game) {
        List<UpdateMove> moves = game.moves();
        long increment = incrementMs(game);
        long[] times = new long[moves.size()];
        for (int i = 0; i < times.length; i++) {
            Long stated = moves.get(i).spentMs();
            Long drop = drop(moves, i);
            if (stated != null) {
                times[i] = stated;
            } else if (drop != null && drop >= -LARGEST_INCREMENT_MS) {
                times[i] = Math.max(0, drop + increment);
            } else {
                times[i] = i < 2 ? FIRST_MOVE_MS : STEADY_MS;
            }
        }
        return times;
    }

    /** From the time control; else the most that a clock gains in a move, which one played at once comes close to. */
    private static long incrementMs(Update game) {
        Matcher stated = INCREMENT.matcher(String.valueOf(game.tags().timeControl()));
        if (stated.matches()) {
            return Long.parseLong(stated.group(1)) * 1_000;
        }
        long most = 0;
        for (int i = 0; i < game.moves().size(); i++) {
            Long drop = drop(game.moves(), i);
            most = drop == null || drop < -LARGEST_INCREMENT_MS ? most : Math.max(most, -drop);
        }
        return most;
    }

    private static @Nullable Long drop(List<UpdateMove> moves, int index) {
        Long before = index < 2 ? null : moves.get(index - 2).clockMs();
        Long after = moves.get(index).clockMs();
        return before == null || after == null ? null : before - after;
    }
}
