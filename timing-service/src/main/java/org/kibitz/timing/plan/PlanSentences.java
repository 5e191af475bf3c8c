package org.kibitz.timing.plan;

import java.util.Locale;

/** Puts a plan's lines into words, with times rounded to what a person can keep in mind. */
public final class PlanSentences {
    private PlanSentences() {}

    static String of(Plan.Stretch line) {
        return "Moves " + line.fromMove() + " to " + line.toMove() + ": about " + think(line.perMoveMs())
                + " a move, leaving " + clock(line.toClockMs()) + ".";
    }

    /** As a clock shows it, such as {@code 2:05} or {@code 1:30:00}. */
    public static String clock(long ms) {
        long seconds = Math.round(ms / 1000.0);
        return seconds < 3600
                ? String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60)
                : String.format(Locale.ROOT, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }

    private static String think(long ms) {
        double amount = ms < 100_000 ? ms / 1000.0 : ms / 60_000.0;
        return String.format(Locale.ROOT, amount < 9.95 ? "%.1f %s" : "%.0f %s", amount, ms < 100_000 ? "s" : "min");
    }
}
