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

    private final String source;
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

    PgnPush(String source, Instant receivedAt, GameRegistry registry, PendingAcks acks) {
        this.source = source;
        this.receivedAt = receivedAt;
        this.registry = registry;
        this.acks = acks;
        updates = PgnUpdates.named(source);
        resolver = registry.resolver(source);
    }

    void warn(String warning) {
        if (warnings.size() < MAX_WARNINGS) {
            warnings.add(warning);
        }
    }

    void add(PgnGame game) {
        if (games.size() == MAX_GAMES) {
            sendBatch();
            throw Problem.of(413, "a push can have at most " + MAX_GAMES + " games; only so many were sent on");
        }
        Update update = updates.convert(game);
        games.add(new PushService.PushedGame(
                update == null ? null : update.gameId(), game.moves().size(), game.error()));
        if (update == null) {
            return;
        }
        if (!update.complete() && game.error() == null) {
            warn(source + ": game " + games.size() + " may be cut short, so it takes no move back;"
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
            identified = resolver.identify(batch, warning -> warn(source + ": " + warning))
                    .iterator();
        } catch (IOException e) {
            throw Problem.of(503, e.getMessage() + "; send the push again");
        }
        batch.clear();
        for (; sent < games.size(); sent++) {
            PushService.PushedGame game = games.get(sent);
            if (game.gameId() != null) {
                Update update = identified.next();
                games.set(sent, new PushService.PushedGame(update.gameId(), game.plies(), game.error()));
                acks.send(update.withReceivedAt(receivedAt));
            }
        }
    }
}
