package org.kibitz.dashboard.view;

import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.Game;
import org.kibitz.dashboard.Parameters;

/** Which games to list. A null part leaves none out. */
public record GameQuery(
        int limit, @Nullable Cursor after, @Nullable Status status, Filter filter) {

    /** How far a game has come. A pairing waits until it has a move or a result. */
    public enum Status {
        WAITING,
        PLAYING,
        FINISHED;

        static Status of(Game game) {
            if (game.result() != null) {
                return FINISHED;
            }
            return game.plies() == 0 ? WAITING : PLAYING;
        }
    }

    public static GameQuery of(Parameters given) {
        return new GameQuery(
                given.limit(), given.cursor(Cursor::parse), given.choice("status", Status.values()), Filter.of(given));
    }

    boolean matches(Game game) {
        return filter.matches(game) && (status == null || status == Status.of(game));
    }
}
