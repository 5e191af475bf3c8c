package org.kibitz.rating;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Clocks;
import org.kibitz.events.GameTags;
import org.kibitz.events.Platform;
import org.kibitz.events.Ratings;
import org.kibitz.models.trees.inputs.Tempo;

/** Where a game is played, which decides what is published for it. No name, title or listed rating has a say. */
public enum Setting {
    ONLINE,
    OVER_THE_BOARD,
    AGAINST_COMPUTER;

    private static final Pattern ADDRESS = Pattern.compile("(?i)://|\\w\\.(com|org|net|io)\\b|internet|online|\\bINT$");

    /** With no known platform, a game is over the board if its site is a place, or it has no site and a slow clock. */
    public static Setting of(GameTags tags, @Nullable Clocks clocks) {
        String site = tags.site();
        if (Ratings.AGAINST_COMPUTER.equals(site)) {
            return AGAINST_COMPUTER;
        }
        boolean board;
        if (tags.platform() != null) {
            board = tags.platform() == Platform.BOARD;
        } else if (site != null) {
            board = !ADDRESS.matcher(site).find();
        } else {
            board = clocks != null
                    && clocks.baseMs() != null
                    && Tempo.of(Tempo.seconds(clocks.baseMs(), clocks.incrementMs())) == Tempo.CLASSICAL;
        }
        return board ? OVER_THE_BOARD : ONLINE;
    }
}
