package org.kibitz.feature;

import java.time.Duration;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.GameTags;
import org.kibitz.events.Player;
import org.kibitz.events.Update;
import org.kibitz.events.UpdateMove;

/** Bounds on what is stored for a game. {@link Update} itself bounds the plies. */
final class Limits {
    private static final int LONGEST_TEXT = 4096;
    private static final long LONGEST_TIME_MS = Duration.ofDays(365).toMillis();

    private Limits() {}

    /** @throws IllegalArgumentException naming the limit that the update is past */
    static void check(Update update) {
        GameTags tags = update.tags();
        Stream.of(update.source(), update.result(), update.termination(), tags.event(), tags.site(), tags.date())
                .forEach(Limits::text);
        Stream.of(tags.round(), tags.board(), tags.timeControl(), tags.fen(), tags.variant())
                .forEach(Limits::text);
        player(tags.white());
        player(tags.black());
        for (UpdateMove move : update.moves()) {
            time(move.clockMs());
            time(move.spentMs());
        }
    }

    private static void player(@Nullable Player player) {
        if (player != null) {
            Stream.of(player.id(), player.name(), player.title()).forEach(Limits::text);
        }
    }

    private static void text(@Nullable String text) {
        if (text != null && text.length() > LONGEST_TEXT) {
            throw new IllegalArgumentException("a name or tag can have at most " + LONGEST_TEXT + " characters");
        }
    }

    private static void time(@Nullable Long millis) {
        if (millis != null && millis > LONGEST_TIME_MS) {
            throw new IllegalArgumentException("clockMs and spentMs can be at most 365 days");
        }
    }
}
