package org.kibitz.chess.clock;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Color;

/** Chooses the time controls that a game may have, and finds the values on which they agree. */
final class ControlHypotheses {
    /** A value is published once hypotheses with this share of the total weight agree on it. */
    private static final double SURE = 0.9;

    private static final double NEGLIGIBLE = 1e-12;
    /** A tag of one period often leaves out the later ones. */
    private static final double UNTOLD_PERIODS = 0.02;

    private static final double UNSEEN_BERSERK = 0.002;
    private static final double REOPENED = 0.001;
    private static final int KEPT = 4;
    private static final long SLACK_MS = 2000;

    private ControlHypotheses() {}

    static List<ControlHypothesis> declared(@Nullable String tag, Venue venue) {
        return ControlTagParser.meanings(tag).stream()
                .limit(venue.online() ? 1 : 2)
                .map(control -> ControlHypothesis.of(control, true, 1))
                .toList();
    }

    /** The readings of the tag that fit the first clock, also with later periods that the tag may omit. */
    static List<ControlHypothesis> confirmed(List<ControlHypothesis> declared, long clockMs, int move, Venue venue) {
        for (ControlHypothesis guess : declared) {
            TimeControl control = guess.control();
            if (venue.online()) {
                return declared;
            }
            if (clockMs <= control.mostAfter(move) + SLACK_MS && (move > 1 || clockMs >= control.baseMs() / 4)) {
                List<ControlHypothesis> guesses = new ArrayList<>(List.of(guess));
                if (control.end(0) == null && !control.delay()) {
                    CommonControls.withPeriods(
                                    control.baseMs(), control.period(0).incrementMs())
                            .forEach(longer -> guesses.add(longer.times(UNTOLD_PERIODS)));
                }
                return guesses;
            }
        }
        return List.of();
    }

    /** Berserk halves the clock, except where the increment is most of the time: there only the increment goes. */
    static List<ControlHypothesis> afterFreeMove(List<ControlHypothesis> guesses, Color side, long clockMs) {
        List<ControlHypothesis> next = new ArrayList<>();
        for (ControlHypothesis guess : guesses) {
            long base = guess.control().baseMs();
            boolean halved = clockMs < base - SLACK_MS;
            next.add(halved ? guess.berserk(side) : guess);
            if (!halved && guess.declared() && base < 40 * guess.incrementAfter(side, 0)) {
                next.add(guess.berserk(side).times(UNSEEN_BERSERK));
            }
        }
        return next;
    }

    /** The best hypotheses so far, plus variants with every other increment for the next readings to test. */
    static List<ControlHypothesis> reopened(List<ControlHypothesis> guesses) {
        List<ControlHypothesis> next =
                new ArrayList<>(ranked(guesses).stream().limit(KEPT).toList());
        CommonControls.anyIncrement(next.get(0).control().baseMs()).forEach(other -> next.add(other.times(REOPENED)));
        return next;
    }

    /** The best first, with weight 1, and without those that no longer matter. */
    static List<ControlHypothesis> ranked(List<ControlHypothesis> guesses) {
        double best =
                guesses.stream().mapToDouble(ControlHypothesis::weight).max().orElse(1);
        return guesses.stream()
                .filter(guess -> guess.weight() > best * NEGLIGIBLE)
                .sorted(Comparator.comparingDouble(ControlHypothesis::weight).reversed())
                .map(guess -> guess.times(1 / best))
                .toList();
    }

    /** The value on which nearly all the weight agrees, if there is one. */
    static <T, V> @Nullable V agreed(List<T> voters, ToDoubleFunction<T> weight, Function<T, @Nullable V> value) {
        if (voters.size() == 1) {
            return value.apply(voters.get(0));
        }
        double total = voters.stream().mapToDouble(weight).sum();
        for (T voter : voters) {
            V proposed = value.apply(voter);
            double behind = voters.stream()
                    .filter(other -> Objects.equals(value.apply(other), proposed))
                    .mapToDouble(weight)
                    .sum();
            if (behind > total * (1 - SURE)) {
                return behind >= total * SURE ? proposed : null;
            }
        }
        return null;
    }
}
