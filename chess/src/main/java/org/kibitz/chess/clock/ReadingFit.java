package org.kibitz.chess.clock;

import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Color;

/**
 * How likely a clock reading is under one time control, and the think time that it then implies.
 *
 * @param guess weighted by how likely the reading is under it
 * @param fits false if the clock gained time that the guess cannot account for
 */
record ReadingFit(ControlHypothesis guess, @Nullable Long spentMs, boolean fits) {
    // Likelihoods are densities per second. A misread clock is rare, but must not rule out the true control.
    private static final double MISREAD = 1e-7;
    private static final double NEW_PERIOD = 1e-2;
    private static final double QUICK_SECONDS = 3;
    private static final double BRISK_SECONDS = 2;
    private static final long SLIGHT_GAIN_MS = 120_000;
    private static final long ROUNDING_MS = 2000;
    /** A clock counts presses, not moves, so it can be this many ahead. */
    private static final int EARLY_MOVES = 2;

    /** A side's first move, where the clock runs for it. */
    static ReadingFit first(
            ControlHypothesis guess, Color side, long clockMs, Venue venue, @Nullable Long otherFirstMs) {
        TimeControl control = guess.control();
        long base = control.baseMs();
        long increment = guess.incrementAfter(side, 0);
        boolean inAdvance = !venue.online()
                && !control.delay()
                && Math.max(clockMs, otherFirstMs == null ? 0 : otherFirstMs) > base + increment;
        long spent = base + (inAdvance ? 2 : 1) * increment - clockMs;
        if (spent < 0) {
            return misread(guess);
        }
        // Unless a reading shows it, nothing tells whether this clock began with an increment on it.
        boolean startKnown = increment == 0
                || inAdvance
                || venue == Venue.CHESSCOM
                || (venue == Venue.UNKNOWN && guess.declared() && !control.delay() && clockMs != base);
        return new ReadingFit(
                guess.times(density(spent)), startKnown && !startedLower(base, clockMs) ? spent : null, true);
    }

    /** Whether a first reading is so low that the side had less time, as in Armageddon, or came late. */
    static boolean startedLower(long baseMs, long clockMs) {
        return baseMs - clockMs > Math.max(30_000, baseMs * 15 / 100);
    }

    /** A side's later move, numbered from 1, between two readings. */
    static ReadingFit of(ControlHypothesis guess, Color side, int move, long beforeMs, long afterMs) {
        int period = guess.standing(side).period();
        long periodMs = period == 0 ? 0 : guess.control().period(period).timeMs();
        long spentIfTakenOff = beforeMs - afterMs + guess.incrementAfter(side, move) - periodMs;
        boolean early = period > guess.control().periodAfter(move - 1);
        boolean oneSided = period > guess.standing(side.opposite()).period();
        if (periodMs > 0 && spentIfTakenOff >= -ROUNDING_MS && (early || oneSided)) {
            // An arbiter may have taken off a period that the clock added by mistake. An early one will come again.
            ControlHypothesis next = early ? guess.credited(side, period - 1, false) : guess;
            return new ReadingFit(next.times(density(spentIfTakenOff)), null, true);
        }
        return withPeriodsKept(guess, side, move, beforeMs, afterMs);
    }

    private static ReadingFit withPeriodsKept(
            ControlHypothesis guess, Color side, int move, long beforeMs, long afterMs) {
        TimeControl control = guess.control();
        // A DGT clock adds each increment in advance, so a period's last move earns that of the next period.
        long increment = guess.incrementAfter(side, move);
        long spent = beforeMs - afterMs + increment;
        int period = guess.standing(side).period();
        Integer end = control.end(period);
        if (end == null || move < end - EARLY_MOVES) {
            return plain(guess, spent, increment);
        }
        long added = control.period(period + 1).timeMs();
        if (added == 0) {
            return plain(move >= end ? guess.credited(side, period + 1, false) : guess, spent, increment);
        }
        ControlHypothesis credited = guess.credited(side, period + 1, move > end);
        long spentIfAdded = beforeMs - afterMs + added + credited.incrementAfter(side, move);
        // Up to the control, a side that thinks for longer than its clock shows has lost.
        boolean possible = spentIfAdded >= 0 && (move > end || spentIfAdded <= beforeMs + increment);
        if (spent < (control.delay() ? increment : 0)) {
            boolean withinDelay = control.delay() && spentIfAdded <= increment;
            // A slight gain is as likely a misread clock as a think that took nearly all of the new period.
            long longest = move < end ? added / 2 : added - SLIGHT_GAIN_MS;
            return possible
                            && (spentIfAdded < longest
                                    || guess.standing(side.opposite()).period() > period)
                    ? new ReadingFit(credited.times(NEW_PERIOD), withinDelay ? null : spentIfAdded, true)
                    : misread(guess);
        }
        ReadingFit plain = plain(guess, spent, increment);
        return move < end || !possible ? plain : plain.orHidden(side, move == end && !guess.late(), spentIfAdded);
    }

    /** The clock did not rise, but a think longer than the new period would hide that period's time. */
    private ReadingFit orHidden(Color side, boolean dueNow, long spentIfAdded) {
        int period = guess.standing(side).period();
        if (guess.standing(side.opposite()).period() > period) {
            return new ReadingFit(guess.credited(side, period + 1, false), dueNow ? spentIfAdded : null, true);
        }
        return dueNow ? new ReadingFit(guess, null, true) : this;
    }

    private static ReadingFit plain(ControlHypothesis guess, long spentMs, long incrementMs) {
        boolean delay = guess.control().delay();
        if (spentMs < (delay ? incrementMs : 0)) {
            return misread(guess);
        }
        if (delay && spentMs == incrementMs) {
            double withinDelay = 1 - Math.sqrt(QUICK_SECONDS / (incrementMs / 1000.0 + QUICK_SECONDS));
            return new ReadingFit(guess.times(Math.max(withinDelay, MISREAD)), null, true);
        }
        return new ReadingFit(guess.times(density(spentMs)), spentMs, true);
    }

    private static ReadingFit misread(ControlHypothesis guess) {
        return new ReadingFit(guess.times(MISREAD), null, false);
    }

    /** A Lomax density: many moves are quick, and a long think is no surprise. */
    private static double density(long spentMs) {
        // Instant moves are no likelier than brisk ones; if they were, too low an increment would win.
        double shifted = Math.max(spentMs / 1000.0, BRISK_SECONDS) + QUICK_SECONDS;
        return 0.5 * Math.sqrt(QUICK_SECONDS / shifted) / shifted;
    }
}
