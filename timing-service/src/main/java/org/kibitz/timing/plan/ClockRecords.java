package org.kibitz.timing.plan;

import java.util.LinkedHashMap;
import java.util.Map;
import org.kibitz.events.Finish;
import org.kibitz.events.GameEvent;
import org.kibitz.events.GameTags;
import org.kibitz.events.Header;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Rewind;
import org.kibitz.events.Start;

/** The clocks of the games that passed last, with their corrections. Safe for many threads. */
public final class ClockRecords {
    private static final class Held {
        private long seq;
        private GameTags tags = GameTags.NONE;
        private ClockRecord sheet = new ClockRecord();
        private boolean playedOut;
    }

    private final Map<String, Held> games = new LinkedHashMap<>(16, 0.75f, true);
    private final int mostGames;

    public ClockRecords(int mostGames) {
        this.mostGames = mostGames;
    }

    public synchronized void accept(GameEvent event) {
        Held game = games.computeIfAbsent(event.gameId(), id -> new Held());
        if (games.size() > mostGames) {
            games.remove(games.keySet().iterator().next());
        }
        if (event.seq() <= game.seq) {
            return;
        }
        game.seq = event.seq();
        if (event instanceof Start start) {
            game.tags = start.tags();
            game.sheet = new ClockRecord();
            game.playedOut = false;
        } else if (event instanceof Header header) {
            game.tags = header.tags();
        } else if (event instanceof Rewind rewind) {
            game.sheet.rewind(rewind.ply());
            game.playedOut = false;
        } else if (event instanceof PlyRecord move) {
            game.sheet.add(move);
        } else if (event instanceof Finish finish) {
            game.playedOut = finish.playedOut();
        }
    }

    /** Only from games that were played to their end. A live game would be given away by the plan. */
    public synchronized PlayerCurves of(String player) {
        PlayerCurves habits = new PlayerCurves(player);
        games.values().stream().filter(game -> game.playedOut).forEach(game -> habits.add(game.tags, game.sheet));
        return habits;
    }
}
