package org.kibitz.timing.plan;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Profile.Scale;

/**
 * A clock plan: a few straight lines through the time spent so far, by move.
 *
 * @param scale of the level
 * @param player null in a level's plan
 * @param basis the games that it comes from
 * @param rules the lines in words
 * @param errorMs the root mean square distance of the points from the lines
 * @param stronger the plan of the level above; null at the top, and within such a plan
 */
public record Plan(
        String timeControl,
        String level,
        Scale scale,
        @Nullable String player,
        Basis basis,
        List<String> rules,
        List<Stretch> lines,
        long errorMs,
        List<Point> points,
        @Nullable Plan stronger) {

    /** The time control and level are the nearest that there were enough games of. */
    public record Basis(String timeControl, String level, Scale scale, int games) {}

    /** One line. The times spent so far and the clock are on the line, after the move named. */
    public record Stretch(int fromMove, int toMove, long perMoveMs, long fromSpentMs, long toSpentMs, long toClockMs) {}

    /** The time spent so far and the clock after a move, as the games have them. */
    public record Point(int move, long spentMs, long clockMs) {}

    /** What the plan spends on a move. The last line goes on for good. */
    public long perMoveMs(int move) {
        return lines.stream()
                .filter(line -> move <= line.toMove())
                .findFirst()
                .orElse(lines.get(lines.size() - 1))
                .perMoveMs();
    }
}
