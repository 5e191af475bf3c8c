package org.kibitz.chess.clock;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.kibitz.chess.clock.TimeControl.Period;

/** The time controls that games are played at. Weights are rough shares, set by judgement and not fitted. */
final class CommonControls {
    private static final long MINUTE = 60_000;
    private static final long CLASSICAL_MS = 45 * MINUTE;
    private static final int[] BASE_MINUTES = {1, 2, 3, 4, 5, 7, 10, 12, 15, 20, 25, 30, 45, 60, 75, 90, 100, 120, 150};
    private static final int[] INCREMENTS = {0, 1, 2, 3, 4, 5, 10, 15, 20, 30, 45, 60};
    private static final double[] BULLET = {.6, .35, .05, .005, 0, .002, .001, .001, 0, .001, 0, 0};
    private static final double[] BLITZ = {.4, .03, .4, .15, .005, .03, .003, .001, .001, .001, 0, 0};
    private static final double[] RAPID = {.3, .003, .02, .02, .002, .2, .4, .03, .01, .04, .001, .001};
    private static final double[] CLASSICAL = {.005, 0, 0, 0, 0, .001, .003, .003, 0, .4, .005, .005};
    private static final int[] DELAYS = {5, 10, 30};
    private static final double DELAY = .005;
    /** The weight of an unlisted but round base time, relative to a listed one. */
    private static final double ODD_BASE = .01;

    /** The controls of Lichess's lobby and leagues, at which nearly all of its games are played. */
    private static final List<TimeControl> LICHESS = Stream.of(
                    "60+0 120+1 180+0 180+2 300+0 300+3 600+0 600+5 900+10 900+15 1800+0 1800+20 2700+45".split(" "))
            .map(control -> guess(control, 1).control())
            .toList();

    private static final double LISTED = 30;

    private static final List<ControlHypothesis> SEVERAL_PERIODS = List.of(
            guess("40/5400+30:1800+30", .5),
            guess("40/5400+30:900+30", .02),
            guess("40/6000+30:20/3000+30:900+30", .9),
            guess("40/6000+30:3000+30", .03),
            guess("40/6000+30:1800+30", .02),
            guess("40/6000:20/3000:900+30", .03),
            guess("40/7200:20/3600:900+30", .5),
            guess("40/7200:1800+30", .5),
            guess("40/7200:0+10", .1),
            guess("40/7200:3600", .03),
            guess("40/7200:1800", .03));
    private static final List<ControlHypothesis> ARMAGEDDON_INCREMENTS =
            List.of(guess("40/0:0+1", 1), guess("60/0:0+2", .5), guess("60/0:0+3", .5));

    private CommonControls() {}

    /** The controls under which a clock could show this after a side's first few moves. */
    static List<ControlHypothesis> startingNear(long clockMs, int move, Venue venue) {
        List<ControlHypothesis> guesses = new ArrayList<>();
        int earned = venue == Venue.LICHESS ? move - 1 : venue == Venue.CHESSCOM ? move : move + 1;
        for (int i = 0; i < INCREMENTS.length; i++) {
            long increment = INCREMENTS[i] * 1000L;
            long least = Math.max(0, clockMs - earned * increment);
            long base = venue == Venue.LICHESS && move == 1 ? Math.round(least / 1000.0) * 1000 : usualBase(least);
            TimeControl control = TimeControl.of(base, increment, false);
            add(guesses, control, venue == Venue.LICHESS && LICHESS.contains(control) ? LISTED : shares(base)[i]);
            long round = (least + MINUTE - 1) / MINUTE * MINUTE;
            if (round < base && base < CLASSICAL_MS && round > 0) {
                add(guesses, TimeControl.of(round, increment, false), shares(round)[i] * ODD_BASE);
            }
            if (!venue.online()) {
                guesses.addAll(withPeriods(base, increment));
            }
        }
        for (int i = 0; i < DELAYS.length && !venue.online(); i++) {
            long delay = DELAYS[i] * 1000L;
            add(guesses, TimeControl.of(usualBase(clockMs - delay), delay, true), DELAY);
        }
        return guesses;
    }

    /** Every usual increment, for a game whose start was not seen or whose control has proved wrong. */
    static List<ControlHypothesis> anyIncrement(long baseMs) {
        List<ControlHypothesis> guesses = new ArrayList<>();
        for (int i = 0; i < INCREMENTS.length; i++) {
            add(guesses, TimeControl.of(baseMs, INCREMENTS[i] * 1000L, false), BLITZ[i] + RAPID[i] + CLASSICAL[i]);
        }
        return guesses;
    }

    /** The controls of several periods that begin like this. */
    static List<ControlHypothesis> withPeriods(long baseMs, long incrementMs) {
        return SEVERAL_PERIODS.stream()
                .filter(guess -> guess.control().baseMs() == baseMs
                        && guess.control().period(0).incrementMs() == incrementMs)
                .toList();
    }

    /** An Armageddon game with no increment often gets one late, which its tag leaves out. */
    static List<ControlHypothesis> armageddon(ControlHypothesis plain) {
        if (!plain.control().equals(TimeControl.of(plain.control().baseMs(), 0, false))) {
            return List.of();
        }
        return ARMAGEDDON_INCREMENTS.stream()
                .map(late -> {
                    Period first = new Period(
                            late.control().period(0).moves(), plain.control().baseMs(), 0);
                    TimeControl control =
                            new TimeControl(List.of(first, late.control().period(1)), false);
                    return ControlHypothesis.of(control, false, plain.weight() * late.weight() * .3);
                })
                .toList();
    }

    private static double[] shares(long baseMs) {
        if (baseMs >= CLASSICAL_MS) {
            return CLASSICAL;
        }
        return baseMs <= 2 * MINUTE ? BULLET : baseMs <= 8 * MINUTE ? BLITZ : RAPID;
    }

    private static long usualBase(long leastMs) {
        for (int minutes : BASE_MINUTES) {
            if (minutes * MINUTE >= leastMs) {
                return minutes * MINUTE;
            }
        }
        return (leastMs + 30 * MINUTE - 1) / (30 * MINUTE) * 30 * MINUTE;
    }

    private static void add(List<ControlHypothesis> guesses, TimeControl control, double weight) {
        if (weight > 0) {
            guesses.add(ControlHypothesis.of(control, false, weight));
        }
    }

    private static ControlHypothesis guess(String control, double weight) {
        return ControlHypothesis.of(Objects.requireNonNull(ControlTagParser.numeric(control)), false, weight);
    }
}
