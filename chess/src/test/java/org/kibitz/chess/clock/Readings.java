package org.kibitz.chess.clock;

import java.util.ArrayList;
import java.util.List;
import org.kibitz.chess.Color;

/** Plays clock readings in seconds, White's first; a dash stands for a missing one. */
final class Readings {
    private Readings() {}

    static List<GameClock> play(String tag, Venue venue, String seconds) {
        List<GameClock> clocks = new ArrayList<>();
        GameClock clock = GameClock.start(tag, venue);
        for (String reading : seconds.strip().split(" +")) {
            Long millis = reading.equals("-") ? null : Math.round(Double.parseDouble(reading) * 1000);
            clock = clock.after(clocks.size() % 2 == 0 ? Color.WHITE : Color.BLACK, millis, null);
            clocks.add(clock);
        }
        return clocks;
    }

    static GameClock last(String tag, Venue venue, String seconds) {
        List<GameClock> clocks = play(tag, venue, seconds);
        return clocks.get(clocks.size() - 1);
    }

    /** What each move took, in the same form. */
    static String spent(String tag, Venue venue, String seconds) {
        return String.join(
                " ",
                play(tag, venue, seconds).stream()
                        .map(clock -> clock.spentMs() == null
                                ? "-"
                                : String.valueOf(clock.spentMs() / 1000.0).replaceAll("\\.0$", ""))
                        .toList());
    }

    /** Both sides' readings for some moves, each lower than the last by the same step. */
    static String falling(int white, int black, int step, int moves) {
        StringBuilder readings = new StringBuilder();
        for (int move = 0; move < moves; move++) {
            readings.append(white - move * step)
                    .append(' ')
                    .append(black - move * step)
                    .append(' ');
        }
        return readings.toString();
    }
}
