package org.kibitz.feature;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Color;
import org.kibitz.chess.Position;
import org.kibitz.chess.clock.GameClock;
import org.kibitz.chess.feature.Phase;
import org.kibitz.events.Clocks;
import org.kibitz.events.GameTags;
import org.kibitz.stage.GameClocks;

/** All that the next move's record needs of the moves before it, apart from the position. */
record MoveContext(Phase phase, GameClock clock, RecentPositions recent) {
    MoveContext {
        // State stored by the first release has no recent positions.
        recent = Objects.requireNonNullElse(recent, RecentPositions.NONE);
    }

    static MoveContext start(GameTags tags, Position start) {
        return new MoveContext(Phase.OPENING.after(start), GameClocks.start(tags), RecentPositions.NONE.after(start));
    }

    /** Computes the recent positions from the line's first plies if the stored state has none. */
    MoveContext withRecentPositions(MoveList line, int plies) {
        return recent.hashes().isEmpty() ? new MoveContext(phase, clock, RecentPositions.of(line, plies)) : this;
    }

    MoveContext after(Ply ply, Position position) {
        return new MoveContext(
                phase.after(position),
                clock.after(position.turn().opposite(), ply.clockMs(), ply.elapsedMs()),
                recent.after(position));
    }

    @Nullable
    Clocks clocks(Color toMove) {
        Long white = clock.leftMs(Color.WHITE);
        Long black = clock.leftMs(Color.BLACK);
        Long base = clock.baseMs();
        return white == null && black == null && base == null
                ? null
                : new Clocks(
                        white, black, base, clock.incrementMs(toMove), clock.movesToControl(toMove), clock.inferred());
    }
}
