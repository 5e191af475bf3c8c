package org.kibitz.ingest.replay;

import java.util.List;
import org.kibitz.chess.Color;
import org.kibitz.chess.Fen;
import org.kibitz.chess.clock.GameClock;
import org.kibitz.events.GameTags;
import org.kibitz.events.Update;
import org.kibitz.events.UpdateMove;
import org.kibitz.stage.GameClocks;

/** How long a replay waits before each move. Where a think time is unknown it guesses; no guess is published. */
final class ReplayPace {
    private static final long FIRST_MOVE_MS = 1_000;
    private static final long STEADY_MS = 3_000;

    private ReplayPace() {}

    static long[] thinkTimes(Update game) {
        GameTags tags = game.tags();
        List<UpdateMove> moves = game.moves();
        GameClock clock = GameClocks.start(tags);
        Color mover = tags.fen() == null
                ? Color.WHITE
                : Fen.parse(tags.fen(), "chess960".equals(tags.variant())).turn();
        long[] times = new long[moves.size()];
        for (int i = 0; i < times.length; i++) {
            UpdateMove move = moves.get(i);
            clock = clock.after(mover, move.clockMs(), move.spentMs());
            Long spent = clock.spentMs();
            times[i] = spent == null ? guess(moves, i) : spent;
            mover = mover.opposite();
        }
        return times;
    }

    /** The fall of the mover's clock, if it shows one. */
    private static long guess(List<UpdateMove> moves, int index) {
        if (index < 2) {
            return FIRST_MOVE_MS;
        }
        Long before = moves.get(index - 2).clockMs();
        Long after = moves.get(index).clockMs();
        return before == null || after == null || before <= after ? STEADY_MS : before - after;
    }
}
