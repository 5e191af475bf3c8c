package org.kibitz.dashboard.view;

import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.Game;
import org.kibitz.dashboard.Parameters;

/** Which games to list. A null part leaves none out. */
public record GameQuery(
        int limit, @Nullable Cursor after, @Nullable Status status, Filter filter) {

    /** Whether a game has a result. */
    public enum Status {
        PLAYING,
        FINISHED
    }

    public static GameQuery of(Parameters given) {
        return new GameQuery(
                given.limit(), given.cursor(Cursor::parse), given.choice("status", Status.values()), Filter.of(given));
    }

    boolean matches(Game game) {
        return filter.matches(game) && (status == null || (status == Status.PLAYING) == (game.result() == null));
    }
}
