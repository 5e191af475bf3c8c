package org.kibitz.chess.clock;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Color;

/**
 * Follows a game's clocks move by move, and never looks ahead. It holds every time control that could explain the
 * readings so far, and gives a value only when they agree. Immutable; its size does not grow with the game.
 *
 * <p>The components other than {@code spentMs} are its memory, open only so that it can be stored.
 *
 * @param readable false if the readings are not the time left for the game
 * @param baseKnown false if the control is inferred and the game's first readings are missing
 * @param spentMs the time that the last move took; never negative, and null unless known
 */
public record GameClock(
        Venue venue,
        boolean readable,
        boolean baseKnown,
        List<ControlHypothesis> guesses,
        SideClock white,
        SideClock black,
        FeedQuality quality,
        @Nullable Long spentMs) {
    /** After more moves than this, a reading no longer tells the starting time. */
    private static final int OPENING_MOVES = 5;

    private static final long LONGEST_ARMAGEDDON_MS = 30 * 60_000;

    /** @param timeControl the TimeControl tag, in any form */
    public static GameClock start(@Nullable String timeControl, Venue venue) {
        boolean readable = !ControlTagParser.hidesThinkTime(timeControl);
        List<ControlHypothesis> guesses = readable ? ControlHypotheses.declared(timeControl, venue) : List.of();
        return new GameClock(venue, readable, true, guesses, SideClock.START, SideClock.START, FeedQuality.START, null);
    }

    /**
     * The clocks after one more move.
     *
     * @param clockMs the mover's clock after the move
     * @param elapsedMs the time that the source itself gives for the move, which is believed
     */
    public GameClock after(Color mover, @Nullable Long clockMs, @Nullable Long elapsedMs) {
        Long told = elapsedMs == null || elapsedMs < 0 ? null : elapsedMs;
        return clockMs == null || clockMs < 0 || !readable
                ? next(mover, dial(mover).afterNoReading(), baseKnown, guesses, quality, told)
                : read(mover, clockMs, told);
    }

    private GameClock read(Color mover, long clockMs, @Nullable Long told) {
        SideClock dial = dial(mover);
        int move = dial.moves() + 1;
        List<ReadingFit> accounts = accounts(candidates(mover, clockMs), mover, clockMs);
        ReadingFit best = accounts.get(0);
        FeedQuality seen = quality.after(dial.clockMs(), clockMs, best.fits());
        Long spent =
                ControlHypotheses.agreed(accounts, account -> account.guess().weight(), ReadingFit::spentMs);
        boolean unreliable = !venue.online() && unreliable(seen, best.guess(), mover, clockMs);
        boolean doubted = dial.doubted() || dial.mayBeGainLost(spent);
        if (unreliable || (!venue.online() && doubted)) {
            spent = null;
        }
        List<ControlHypothesis> kept = accounts.stream().map(ReadingFit::guess).toList();
        if (unreliable && quality.readings() > 0) {
            kept = guesses;
            seen = seen.forgiven();
        } else if (seen.contradicted() && !(venue.online() && best.guess().declared())) {
            kept = ControlHypotheses.reopened(kept);
            seen = seen.forgiven();
        }
        boolean base = quality.readings() > 0 ? baseKnown : best.guess().declared() || move <= OPENING_MOVES;
        SideClock now = dial.after(clockMs, best);
        return next(mover, now, base, ControlHypotheses.ranked(kept), seen, told == null ? spent : told);
    }

    /** A side's reading after its last move, or the starting time before its first. */
    public @Nullable Long leftMs(Color side) {
        return dial(side).moves() == 0 ? baseMs() : dial(side).clockMs();
    }

    /** The first period's time. */
    public @Nullable Long baseMs() {
        return baseKnown ? agreed(guess -> guess.control().baseMs()) : null;
    }

    /** What a side's next move earns, as increment or delay. */
    public @Nullable Long incrementMs(Color side) {
        return agreed(guess -> guess.incrementAfter(side, dial(side).moves()));
    }

    /** The moves that a side must make before more time is added; null in the last period. */
    public @Nullable Integer movesToControl(Color side) {
        return agreed(guess -> guess.movesToControl(side, dial(side).moves()));
    }

    /** Whether the time control comes from the readings and not from the tag. */
    public boolean inferred() {
        return !guesses.isEmpty() && !guesses.get(0).declared();
    }

    /** Whether the feed has frozen or drops the seconds, so that this move's readings are no evidence of the time control. */
    private boolean unreliable(FeedQuality seen, ControlHypothesis best, Color mover, long clockMs) {
        SideClock dial = dial(mover);
        boolean frozen = !best.control().delay() && seen.frozen(best.incrementAfter(mover, dial.moves() + 1));
        return frozen || seen.coarse(clockMs) || seen.coarse(dial.clockMs());
    }

    private List<ControlHypothesis> candidates(Color mover, long clockMs) {
        int move = dial(mover).moves() + 1;
        Long other = dial(mover.opposite()).clockMs();
        if (quality.readings() == 0) {
            List<ControlHypothesis> confirmed = ControlHypotheses.confirmed(guesses, clockMs, move, venue);
            if (!confirmed.isEmpty()) {
                return confirmed;
            }
            return move <= OPENING_MOVES
                    ? CommonControls.startingNear(clockMs, move, venue)
                    : CommonControls.anyIncrement(clockMs);
        }
        if (move > 1 || other == null) {
            return guesses;
        }
        if (inferred() && clockMs > other) {
            // The first to move may have come late or gone berserk, so the higher reading tells the base.
            List<ControlHypothesis> higher = CommonControls.startingNear(clockMs, move, venue);
            return venue == Venue.LICHESS
                    ? ControlHypotheses.afterFreeMove(higher, mover.opposite(), other)
                    : higher.stream()
                            .map(guess -> ReadingFit.first(
                                            guess,
                                            mover.opposite(),
                                            /* clockMs= */ other,
                                            venue,
                                            /* otherFirstMs= */ clockMs)
                                    .guess())
                            .toList();
        }
        List<ControlHypothesis> all = new ArrayList<>(guesses);
        if (!venue.online() && other <= LONGEST_ARMAGEDDON_MS && ReadingFit.startedLower(other, clockMs)) {
            guesses.forEach(guess -> all.addAll(CommonControls.armageddon(guess)));
        }
        return all;
    }

    /** The best first. */
    private List<ReadingFit> accounts(List<ControlHypothesis> candidates, Color mover, long clockMs) {
        int move = dial(mover).moves() + 1;
        Long before = dial(mover).clockMs();
        boolean free = move == 1 && venue == Venue.LICHESS;
        List<ReadingFit> accounts = new ArrayList<>();
        for (ControlHypothesis guess :
                free ? ControlHypotheses.afterFreeMove(candidates, mover, clockMs) : candidates) {
            if (before != null) {
                accounts.add(ReadingFit.of(guess, mover, move, before, clockMs));
            } else if (move == 1 && !free) {
                accounts.add(ReadingFit.first(
                        guess, mover, clockMs, venue, dial(mover.opposite()).clockMs()));
            } else {
                accounts.add(new ReadingFit(guess, null, true));
            }
        }
        accounts.sort(Comparator.comparingDouble(account -> -account.guess().weight()));
        return accounts;
    }

    private <V> @Nullable V agreed(Function<ControlHypothesis, @Nullable V> value) {
        return ControlHypotheses.agreed(guesses, ControlHypothesis::weight, value);
    }

    private SideClock dial(Color side) {
        return side == Color.WHITE ? white : black;
    }

    private GameClock next(
            Color mover,
            SideClock dial,
            boolean base,
            List<ControlHypothesis> kept,
            FeedQuality seen,
            @Nullable Long spent) {
        return mover == Color.WHITE
                ? new GameClock(venue, readable, base, kept, dial, black, seen, spent)
                : new GameClock(venue, readable, base, kept, white, dial, seen, spent);
    }
}
