package org.kibitz.training.timing.clock;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Side;
import org.kibitz.timing.outlook.OutlookRow;
import org.kibitz.timing.plan.Control;
import org.kibitz.training.boost.Game;
import org.kibitz.training.boost.Line;
import org.kibitz.training.timing.Ending;

/**
 * A game, with what became of its clocks.
 *
 * @param flagged who lost on time; null if nobody did
 */
record ClockGame(Line line, @Nullable Side flagged) {
    static ClockGame of(Game game) {
        String result = game.pgn().result();
        Side loser = "1-0".equals(result) ? Side.BLACK : "0-1".equals(result) ? Side.WHITE : null;
        return new ClockGame(game.line(), Ending.of(game.pgn()) == Ending.TIMEOUT ? loser : null);
    }

    /** The clock after move 40, less any new period; null if the game is shorter or the clock is unknown. */
    @Nullable
    Long clockAt40Ms(Side side) {
        List<PlyRecord> own = line.moves().stream()
                .filter(move -> move.color() == side)
                .limit(OutlookRow.FORECAST_MOVE)
                .toList();
        if (own.size() < OutlookRow.FORECAST_MOVE) {
            return null;
        }
        PlyRecord last = own.get(own.size() - 1);
        Long beforeMs = own.get(own.size() - 2).clockMs();
        Control control = Control.of(last.clocks());
        if (beforeMs == null || last.clockMs() == null || last.spentMs() == null || control == null) {
            return null;
        }
        return Math.max(0, Math.min(last.clockMs(), beforeMs + control.incrementMs() - last.spentMs()));
    }
}
