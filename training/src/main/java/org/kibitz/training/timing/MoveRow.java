package org.kibitz.training.timing;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Fen;
import org.kibitz.chess.Position;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Side;
import org.kibitz.training.boost.Line;

/**
 * A row of Burduli and Wu's Table I. The position is the one before the move.
 *
 * @param clockMs after the move, which gives the think time away
 * @param clockBeforeMs what a model may see instead
 * @param totalMs all that this side has spent; null once a think time is unknown
 */
public record MoveRow(
        Side side,
        String san,
        Position position,
        @Nullable Long clockMs,
        @Nullable Long clockBeforeMs,
        @Nullable Long spentMs,
        @Nullable Long totalMs) {

    public static List<MoveRow> of(Line line) {
        List<MoveRow> rows = new ArrayList<>();
        for (PlyRecord move : line.moves()) {
            Long beforeMs;
            Long earlierMs;
            if (rows.size() < 2) {
                beforeMs = move.clocks() == null ? null : move.clocks().baseMs();
                earlierMs = 0L;
            } else {
                beforeMs = rows.get(rows.size() - 2).clockMs();
                earlierMs = rows.get(rows.size() - 2).totalMs();
            }
            Long spentMs = move.spentMs();
            // Where a first move's time is unknown but its clock is not, the clock had not started.
            Long countedMs = spentMs == null && rows.size() < 2 && move.clockMs() != null ? Long.valueOf(0) : spentMs;
            rows.add(new MoveRow(
                    move.color(),
                    move.san(),
                    Fen.parse(move.fenBefore()),
                    move.clockMs(),
                    beforeMs,
                    spentMs,
                    earlierMs == null || countedMs == null ? null : earlierMs + countedMs));
        }
        return rows;
    }
}
