package org.kibitz.ingest.push;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.events.Update;
import org.kibitz.http.Problem;
import org.kibitz.ingest.PgnUpdates;
import org.kibitz.ingest.identity.GameRegistry;
import org.kibitz.ingest.identity.IdResolver;

/** Sends the games of one push under their lasting ids, and makes its answer. */
final class PgnPush {
    private static final int MAX_GAMES = 100_000;
    private static final int MAX_WARNINGS = 100;

    private final String file;
    private final Instant receivedAt;
    private final GameRegistry registry;
    private final PendingAcks acks;
    private final PgnUpdates updates;
    private final IdResolver resolver;
    private final List<PushService.PushedGame> games = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private final List<Update> batch = new ArrayList<>();

    /** How many of the games have been sent, and so have their lasting ids. */
    private int sent;

    private int unlisted;

    /** @param file what messages call the body */
    PgnPush(String source, String file, Instant receivedAt, GameRegistry registry, PendingAcks acks) {
        this.file = file;
        this.receivedAt = receivedAt;
        this.registry = registry;
        this.acks = acks;
        updates = PgnUpdates.named(source);
        resolver = registry.resolver(source);
    }

    void warn(String warning) {
        if (warnings.size() < MAX_WARNINGS) {
            warnings.add(warning);
        } else {
            warnings.set(MAX_WARNINGS - 1, file + ": " + (++unlisted + 1) + " more warnings are not listed");
        }
    }

    void add(PgnGame game) {
        if (games.size() == MAX_GAMES) {
            sendBatch();
            throw Problem.of(413, "a push can have at most " + MAX_GAMES + " games; only so many were sent on");
        }
        Update update = updates.convert(game);
        boolean bad = game.error() != null;
        games.add(new PushService.PushedGame(
                update == null ? null : update.gameId(),
                game.moves().size(),
                game.error(),
                bad ? game.tag("White") : null,
                bad ? game.tag("Black") : null));
        if (update == null) {
            return;
        }
        if (!update.complete() && game.error() == null) {
            warn(file + ": game " + games.size() + " may be cut short, so it takes no move back;"
                    + " end its moves with the result or *");
        }
        batch.add(update);
        if (batch.size() == IdResolver.BATCH) {
            sendBatch();
        }
    }

    PushService.PgnAnswer finish() {
        if (games.isEmpty()) {
            String why = warnings.isEmpty() ? "" : "; " + warnings.get(0);
            throw Problem.badRequest("the body holds no games" + why);
        }
        sendBatch();
        acks.expect(registry.saved());
        acks.awaitAll();
        return new PushService.PgnAnswer(games, warnings);
    }

    private void sendBatch() {
        Iterator<Update> identified;
        try {
            identified = resolver.identify(batch, warning -> warn(file + ": " + warning))
                    .iterator();
        } catch (IOException e) {
            throw Problem.of(503, e.getMessage() + "; send the push again");
        }
        batch.clear();
        for (; sent < games.size(); sent++) {
            PushService.PushedGame game = games.get(sent);
            if (game.gameId() != null) {
                Update update = identified.next();
                games.set(sent, game.withId(update.gameId()));
                acks.send(update.withReceivedAt(receivedAt));
            }
        }
    }
}
