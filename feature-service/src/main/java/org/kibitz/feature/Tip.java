package org.kibitz.feature;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Color;
import org.kibitz.chess.Position;
import org.kibitz.chess.clock.GameClock;
import org.kibitz.chess.clock.Venue;
import org.kibitz.chess.feature.Phase;
import org.kibitz.events.Clocks;
import org.kibitz.events.GameTags;
import org.kibitz.events.Platform;

/** All that the next move's record needs of the moves before it, apart from the position. */
record Tip(Phase phase, GameClock clock, RecentPositions recent) {
    Tip {
        // State of format 1 has none.
        recent = Objects.requireNonNullElse(recent, RecentPositions.NONE);
    }

    static Tip start(GameTags tags, Position start) {
        return new Tip(
                Phase.OPENING.after(start),
                GameClock.start(tags.timeControl(), venue(tags.platform())),
                RecentPositions.NONE.after(start));
    }

    /** Works them out from the line's first plies if the stored state has none. */
    Tip withRecentPositions(Line line, int plies) {
        return recent.hashes().isEmpty() ? new Tip(phase, clock, RecentPositions.of(line, plies)) : this;
    }

    Tip after(Ply ply, Position position) {
        return new Tip(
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

    private static Venue venue(@Nullable Platform platform) {
        if (platform == null) {
            return Venue.UNKNOWN;
        }
        return switch (platform) {
            case LICHESS -> Venue.LICHESS;
            case CHESSCOM -> Venue.CHESSCOM;
            case BOARD -> Venue.BOARD;
        };
    }
}
