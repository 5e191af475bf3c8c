package org.kibitz.dashboard.view;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.time.Instant;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.kibitz.dashboard.Game;
import org.kibitz.events.Platform;
import org.kibitz.events.ReviewRequest.Priority;
import org.kibitz.events.RunningClocks;

/** How long a game with no result can go without news. It goes by the view's time, since a source's can be hours off. */
final class Staleness {
    /** Covers a short outage of the source. */
    private static final Duration FAST_MARGIN = Duration.ofMinutes(25);

    /** Covers too a period that a clock on the board shows only once the one before has run out. */
    private static final Duration SLOW_MARGIN = Duration.ofHours(2);

    /** Lichess's longest time for a move of a correspondence game, whose PGN gives no time control. */
    private static final Duration CORRESPONDENCE = Duration.ofDays(14);

    /** Seconds for each move, as Chess.com writes a daily game's. */
    private static final Pattern DAILY = Pattern.compile("1/([0-9]{5,9})");

    private Staleness() {}

    /** When the side to move must have run out of time, unless the feed has stopped. */
    static Instant overdueAt(GameSnapshot moment) {
        Ply tip = moment.tip();
        RunningClocks running = moment.runningClocks();
        Long left = running == null || tip == null
                ? null
                : running.leftMs(tip.summary().color().opposite());
        return moment.clocksReadAt()
                .plusMillis(left == null ? moment.interest().patienceMs() : Excitement.patienceMs(left));
    }

    /** Whether the game has moves and no result, and had by then been silent far past its clock. */
    static boolean stale(GameSnapshot moment, Instant time) {
        Ply tip = moment.tip();
        if (tip == null || moment.finished()) {
            return false;
        }
        Instant overdueAt = overdueAt(moment);
        return time.isAfter(overdueAt) && time.isAfter(overdueAt.plus(margin(moment.tags(), tip)));
    }

    private static Duration margin(Game game, Ply tip) {
        String control = requireNonNullElse(game.timeControl(), "");
        Matcher daily = DAILY.matcher(control);
        if (daily.matches()) {
            return Duration.ofSeconds(Long.parseLong(daily.group(1))).plus(SLOW_MARGIN);
        }
        boolean online = game.platform() == Platform.LICHESS || game.platform() == Platform.CHESSCOM;
        if (online && (control.isEmpty() || control.equals("-"))) {
            return CORRESPONDENCE;
        }
        Priority speed = tip.summary().speed();
        return online || speed == Priority.BULLET || speed == Priority.BLITZ ? FAST_MARGIN : SLOW_MARGIN;
    }
}
