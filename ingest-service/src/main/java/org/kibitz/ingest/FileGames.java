package org.kibitz.ingest;

import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.chess.pgn.PgnReader;
import org.kibitz.events.GameIds;
import org.kibitz.events.GameTags;
import org.kibitz.events.Update;
import org.kibitz.ingest.live.BoundedMap;

/**
 * The games of a file that is read from start to end. A game with no board gets its place in its round. Whether the
 * first of a round is alone there shows in the game after it, which is then read ahead.
 */
public final class FileGames {
    /** @param update null if the game is refused whole */
    public record Game(PgnGame pgn, @Nullable Update update) {}

    private final PgnReader reader;
    private final PgnUpdates updates;
    private final BoundedMap<Integer> gamesInRound = new BoundedMap<>();
    private @Nullable Game ahead;
    private @Nullable IOException failureAhead;

    public FileGames(PgnReader reader, String file) {
        this.reader = reader;
        this.updates = new PgnUpdates(file);
    }

    /** Null after the last. */
    public @Nullable Game next() throws IOException {
        if (failureAhead != null) {
            throw failureAhead;
        }
        Game game = ahead == null ? read() : ahead;
        ahead = null;
        return game == null || game.update() == null ? game : new Game(game.pgn(), numbered(game.update()));
    }

    private @Nullable Game read() throws IOException {
        PgnGame game = reader.next();
        return game == null ? null : new Game(game, updates.convert(game));
    }

    private Update numbered(Update update) {
        GameTags tags = update.tags();
        if (tags.round() == null) {
            return update;
        }
        String round = roundOf(tags);
        int order = Objects.requireNonNullElse(gamesInRound.get(round), 0) + 1;
        gamesInRound.put(round, order);
        if (!Placement.goesByOrder(tags) || !(order > 1 || Placement.isBroadcast(tags) || nextIsOf(round))) {
            return update;
        }
        return update.withIdentity(
                update.source(), update.gameId(), tags.withPlace(tags.event(), tags.round(), String.valueOf(order)));
    }

    private boolean nextIsOf(String round) {
        try {
            ahead = read();
        } catch (IOException e) {
            failureAhead = e;
        }
        Update next = ahead == null ? null : ahead.update();
        return next != null && round.equals(roundOf(next.tags()));
    }

    private static String roundOf(GameTags tags) {
        return GameIds.digest(TagValues.folded(tags.event()) + "\n" + TagValues.folded(tags.round()));
    }
}
