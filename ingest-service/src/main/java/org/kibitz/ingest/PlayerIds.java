package org.kibitz.ingest;

import org.jspecify.annotations.Nullable;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.events.GameIds;
import org.kibitz.events.Platform;
import org.kibitz.events.Player;
import org.kibitz.events.UpdateLimits;

/** Knows a player by FIDE id or account, else by name. An unknown player gets no id. */
final class PlayerIds {

    private static final Player UNKNOWN = new Player(null, null, null, null);

    private PlayerIds() {}

    /** @param side {@code White} or {@code Black} */
    static @Nullable Player of(PgnGame game, String side, @Nullable Platform platform) {
        String name = TagValues.known(game, side);
        String elo = game.tag(side + "Elo");
        Integer rating = elo != null && elo.matches("[1-9]\\d{1,3}\\??") ? Integer.valueOf(elo.replace("?", "")) : null;
        String id = id(game.tag(side + "FideId"), TagValues.folded(name), platform);
        String title = TagValues.known(game, side + "Title");
        String team = TagValues.known(game, side + "Team");
        String federation = TagValues.known(game, side + "Federation", side + "Fed", side + "Country");
        Player player = new Player(id, name, rating, title, team, federation);
        return player.equals(UNKNOWN) ? null : player;
    }

    private static @Nullable String id(@Nullable String fideId, String name, @Nullable Platform platform) {
        if (fideId != null && fideId.matches("0*[1-9]\\d{0,11}")) {
            return "fide:" + Long.parseLong(fideId);
        }
        if (Player.isPlaceholder(name)) {
            return null;
        }
        String kind = platform == Platform.LICHESS ? "lichess:" : platform == Platform.CHESSCOM ? "chesscom:" : "name:";
        return kind + (kind.length() + name.length() > UpdateLimits.LONGEST_TEXT ? GameIds.digest(name) : name);
    }
}
