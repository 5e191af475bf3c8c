package org.kibitz.dashboard.view;

import java.time.Duration;
import org.kibitz.dashboard.TimeTrouble;
import org.kibitz.dashboard.disk.Packer;
import org.kibitz.dashboard.disk.Unpacker;
import org.kibitz.events.Eval;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Side;

/**
 * How gripping a game is after a ply. It is a rule of thumb for sorting games, fitted to nothing.
 *
 * @param winPercent the newest that is known
 * @param drama the changes of win percent so far, each fading with every later ply
 * @param patienceMs how long the side to move can think before the game must be over or its feed dead
 */
record Interest(double winPercent, double drama, int excitement, boolean whiteLow, boolean blackLow, long patienceMs) {
    private static final long CLOCKLESS_PATIENCE_MS = Duration.ofHours(1).toMillis();
    private static final long GRACE_MS = Duration.ofMinutes(5).toMillis();
    private static final double FADE = 0.8;
    private static final double FULL_DRAMA = 30;
    private static final double FULL_GAP = 20;
    private static final double FULL_PLIES = 40;

    /** A clock starts to count at this multiple of where time trouble begins. */
    private static final double CALM_ROOM = 3;

    static final Interest NONE = new Interest(50, 0, 0, false, false, CLOCKLESS_PATIENCE_MS);

    static Interest unpack(Unpacker stored) {
        return new Interest(stored.real(), stored.real(), stored.code(), stored.flag(), stored.flag(), stored.number());
    }

    Packer pack(Packer stored) {
        return stored.real(winPercent)
                .real(drama)
                .code(excitement)
                .flag(whiteLow)
                .flag(blackLow)
                .number(patienceMs);
    }

    TimeTrouble timeTrouble() {
        return new TimeTrouble(whiteLow, blackLow);
    }

    Interest after(PlyRecord move) {
        Eval eval = move.eval();
        double now = eval == null ? winPercent : eval.winPercent();
        double swings = drama * FADE + (move.ply() == 1 ? 0 : Math.abs(now - winPercent));
        Eval.Search search = eval == null ? null : eval.search();
        double gap = search == null || search.gap() == null ? 0 : search.gap();
        double open = 1 - Math.pow((now - 50) / 50, 2);
        double sum = 0.2 * share(move.ply() / FULL_PLIES)
                + 0.4 * share(swings / FULL_DRAMA)
                + 0.1 * share(gap / FULL_GAP)
                + 0.15 * (pressure(move, Side.WHITE) + pressure(move, Side.BLACK));
        Long left =
                move.clocks() == null ? null : move.clocks().leftMs(move.color().opposite());
        TimeTrouble trouble = TimeTrouble.after(move);
        return new Interest(
                now,
                swings,
                (int) Math.round(100 * sum * (0.3 + 0.7 * share(open))),
                trouble.white(),
                trouble.black(),
                left == null ? CLOCKLESS_PATIENCE_MS : patienceMs(left));
    }

    static long patienceMs(long leftMs) {
        return GRACE_MS + Math.min(leftMs, Long.MAX_VALUE - GRACE_MS);
    }

    private static double pressure(PlyRecord move, Side side) {
        double room = TimeTrouble.room(move, side);
        return Double.isNaN(room) ? 0 : share(1 - room / CALM_ROOM);
    }

    private static double share(double value) {
        return Math.max(0, Math.min(1, value));
    }
}
