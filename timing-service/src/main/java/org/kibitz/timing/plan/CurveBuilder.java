package org.kibitz.timing.plan;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Profile.Scale;
import org.kibitz.events.Side;

/**
 * Adds games up to a {@link Curve}. It averages shares of the clock, because a mean of the time spent so far would fall
 * as the slow players' games end.
 */
public final class CurveBuilder {
    private static final int MOST_MOVES = 80;

    /** The curve ends where fewer than this share of the games go on. */
    private static final double RAREST = 0.1;

    private final double[] spent = new double[MOST_MOVES];
    private final double[] available = new double[MOST_MOVES];
    private final double[] reached = new double[MOST_MOVES];
    private double weight;
    private int games;
    private Control.@Nullable Period second;

    /** Adds one side of a game. A side with no known think time is passed over. */
    public void add(ClockRecord sheet, Side side, double itsWeight) {
        boolean any = false;
        for (int move = 0; move < Math.min(MOST_MOVES, sheet.moves(side)); move++) {
            int spentMs = sheet.spentMs(side, move);
            int leftMs = sheet.leftMs(side, move);
            if (spentMs != ClockRecord.UNKNOWN && leftMs != ClockRecord.UNKNOWN) {
                spent[move] += itsWeight * spentMs;
                available[move] += itsWeight * ((double) spentMs + leftMs);
                reached[move] += itsWeight;
                any = true;
            }
        }
        if (any) {
            weight += itsWeight;
            games++;
            Control control = sheet.control();
            second = control == null || control.second() == null ? second : control.second();
        }
    }

    public double weight() {
        return weight;
    }

    /** With the second period of the last game that had one. Null if no think time is known. */
    public @Nullable Curve curve(Control first, Scale scale, Level level) {
        int moves = MOST_MOVES;
        while (moves > 0 && reached[moves - 1] <= RAREST * weight) {
            moves--;
        }
        List<Double> shares = new ArrayList<>();
        double share = 0;
        for (int move = 0; move < moves; move++) {
            share = available[move] > 0 ? spent[move] / available[move] : share;
            shares.add(Math.round(share * 1e5) / 1e5);
        }
        return shares.isEmpty()
                ? null
                : new Curve(new Control(first.baseMs(), first.incrementMs(), second), scale, level, games, shares);
    }
}
