package org.kibitz.ingest;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.events.RunningClocks;
import org.kibitz.events.Update;
import org.kibitz.events.UpdateMove;

/** What a PGN game says of its running clocks, as against the clocks that its moves were made with. */
public final class PgnClocks {
    /** Only h:mm:ss: the units of shorter forms vary with the program. */
    private static final Pattern TIME = Pattern.compile("(\\d{1,3}):([0-5]?\\d):([0-5]?\\d)(?:\\.\\d+)?");

    private PgnClocks() {}

    /**
     * Adds the clock tags to the game's snapshot, and marks its last two clocks as provisional. Lichess's relay writes
     * the running clocks over those two until later moves follow, and its PGN is passed on under any tags.
     */
    public static Update addTo(Update snapshot, PgnGame game) {
        List<UpdateMove> moves = new ArrayList<>(snapshot.moves());
        for (int index = Math.max(0, game.moves().size() - 2);
                index < game.moves().size();
                index++) {
            if (moves.get(index).clockMs() != null) {
                moves.set(index, moves.get(index).asProvisional());
            }
        }
        Long white = millis(game.tag("WhiteClock"));
        Long black = millis(game.tag("BlackClock"));
        // The PGN standard's supplement has these tags hold the starting times, which are whole minutes.
        boolean running = snapshot.result() == null && (hasSeconds(white) || hasSeconds(black));
        return snapshot.withMoves(0, moves, snapshot.complete())
                .withRunningClocks(running ? new RunningClocks(white, black, null) : null);
    }

    private static boolean hasSeconds(@Nullable Long millis) {
        return millis != null && millis % 60_000 != 0;
    }

    private static @Nullable Long millis(@Nullable String tag) {
        Matcher time = TIME.matcher(tag == null ? "" : tag.strip());
        return time.matches()
                ? Duration.ofHours(Long.parseLong(time.group(1)))
                        .plusMinutes(Long.parseLong(time.group(2)))
                        .plusSeconds(Long.parseLong(time.group(3)))
                        .toMillis()
                : null;
    }
}
