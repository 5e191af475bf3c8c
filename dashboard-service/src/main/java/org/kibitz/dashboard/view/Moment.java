package org.kibitz.dashboard.view;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.Game;
import org.kibitz.dashboard.channel.Chooser;

/**
 * A game after one event.
 *
 * @param at when the view learnt of the event
 * @param game with no {@code last}, which would take several times the memory of its JSON
 * @param tip the line's last record; an earlier ply's where the topic lacked the last
 */
record Moment(Instant at, Game game, @Nullable Ply tip) {
    Interest interest() {
        return tip == null ? Interest.NONE : tip.interest();
    }

    Chooser.Progress progress(Instant time) {
        if (game.result() != null) {
            return Chooser.Progress.OVER;
        }
        if (game.plies() == 0) {
            return Chooser.Progress.WAITING;
        }
        return time.isAfter(at.plus(interest().patience())) ? Chooser.Progress.OVER : Chooser.Progress.UNDER_WAY;
    }

    int excitement(Instant time) {
        return progress(time) == Chooser.Progress.UNDER_WAY ? interest().excitement() : 0;
    }
}
