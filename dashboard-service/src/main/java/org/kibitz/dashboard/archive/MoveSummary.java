package org.kibitz.dashboard.archive;

import static java.util.Objects.requireNonNullElse;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.TimeTrouble;
import org.kibitz.events.Eval;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.ReviewRequest.Priority;
import org.kibitz.events.Side;

/**
 * What the game object needs of a move's record. These are the columns of {@code plies}, so a game is loaded without
 * parsing its records.
 *
 * @param playedAt when it was received, if the source did not say
 * @param speed the priority that the game's time control gives its review
 * @param verdict the record's own, before any deep result
 * @param gap how far the best move's win percent is above the second best's; 0 if unknown
 * @param clockPressure from 0 to 1 for each side, added up
 */
public record MoveSummary(
        long seq,
        int ply,
        int revision,
        Side color,
        Instant receivedAt,
        Instant playedAt,
        Priority speed,
        boolean resultSignal,
        Verdict verdict,
        @Nullable Double winPercent,
        double gap,
        double clockPressure,
        TimeTrouble timeTrouble,
        @Nullable Long opponentClockMs) {
    static final String COLUMNS = "seq, ply, revision, white, received_at, played_at, speed, result_signal, judgement,"
            + " accuracy, win_percent, gap, clock_pressure, white_in_time_trouble, black_in_time_trouble,"
            + " opponent_clock_ms";

    /** A clock starts to count at this multiple of where time trouble begins. */
    private static final double CALM_ROOM = 3;

    public static MoveSummary of(PlyRecord move) {
        Eval eval = move.eval();
        Eval.Search search = eval == null ? null : eval.search();
        return new MoveSummary(
                move.seq(),
                move.ply(),
                move.revision(),
                move.color(),
                move.receivedAt(),
                requireNonNullElse(move.playedAt(), move.receivedAt()),
                Priority.bySpeed(move),
                move.resultSignal(),
                Verdict.of(move),
                eval == null ? null : eval.winPercent(),
                search == null || search.gap() == null ? 0 : search.gap(),
                pressure(move, Side.WHITE) + pressure(move, Side.BLACK),
                TimeTrouble.after(move),
                move.clocks() == null ? null : move.clocks().leftMs(move.color().opposite()));
    }

    /** From a row that begins with {@link #COLUMNS}. */
    static MoveSummary read(ResultSet row) throws SQLException {
        return new MoveSummary(
                row.getLong(1),
                row.getInt(2),
                row.getInt(3),
                row.getBoolean(4) ? Side.WHITE : Side.BLACK,
                Sql.time(row, 5),
                Sql.time(row, 6),
                Priority.values()[row.getInt(7)],
                row.getBoolean(8),
                Verdict.read(row, 9),
                row.getObject(11) == null ? null : row.getDouble(11),
                row.getDouble(12),
                row.getDouble(13),
                new TimeTrouble(row.getBoolean(14), row.getBoolean(15)),
                row.getObject(16) == null ? null : row.getLong(16));
    }

    /** The values of {@link #COLUMNS}. */
    List<@Nullable Object> values() {
        return Arrays.asList(
                seq,
                ply,
                revision,
                color == Side.WHITE,
                receivedAt,
                playedAt,
                speed.ordinal(),
                resultSignal,
                verdict.judgement(),
                verdict.accuracy(),
                winPercent,
                gap,
                clockPressure,
                timeTrouble.white(),
                timeTrouble.black(),
                opponentClockMs);
    }

    /** Whether the first search left it without a verdict, as where it fell to the classifier. */
    public boolean lacksVerdict() {
        return !resultSignal && !verdict.judged();
    }

    private static double pressure(PlyRecord move, Side side) {
        double room = TimeTrouble.room(move, side);
        return Double.isNaN(room) ? 0 : Math.max(0, Math.min(1, 1 - room / CALM_ROOM));
    }
}
