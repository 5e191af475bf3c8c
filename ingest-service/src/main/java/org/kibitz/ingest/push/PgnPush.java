package org.kibitz.ingest.push;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.events.Update;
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
    private final PendingAcks receipts;
    private final PgnUpdates updates;
    private final IdResolver reading;
    private final List<PushService.Game> games = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private final List<Update> batch = new ArrayList<>();

    /** How many of the games have been sent, and so have their lasting ids. */
    private int sent;

    PgnPush(String source, Instant receivedAt, GameRegistry registry, PendingAcks receipts) {
        this.source = source;
        this.receivedAt = receivedAt;
        this.registry = registry;
        this.receipts = receipts;
        updates = PgnUpdates.named(source);
        reading = registry.resolver(source);
    }

    void warn(String warning) {
        if (warnings.size() < MAX_WARNINGS) {
            warnings.add(warning);
        }
    }

    void add(PgnGame game) throws Refusal {
        if (games.size() == MAX_GAMES) {
            sendBatch();
            throw new Refusal(
                    Refusal.Kind.TOO_LARGE,
                    "a push can have at most " + MAX_GAMES + " games; only so many were sent on");
        }
        Update update = updates.convert(game).update();
        games.add(new PushService.Game(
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

    PushService.PgnAnswer finish() throws Refusal {
        if (games.isEmpty()) {
            String why = warnings.isEmpty() ? "" : "; " + warnings.get(0);
            throw new Refusal(Refusal.Kind.BAD_INPUT, "the body holds no games" + why);
        }
        sendBatch();
        receipts.expect(registry.saved());
        receipts.awaitAll();
        return new PushService.PgnAnswer(games, warnings);
    }

    private void sendBatch() throws Refusal {
        Iterator<Update> identified;
        try {
            identified = reading.identify(batch, warning -> warn(source + ": " + warning))
                    .iterator();
        } catch (IOException e) {
            throw new Refusal(Refusal.Kind.UNAVAILABLE, e.getMessage() + "; send the push again");
        }
        batch.clear();
        for (; sent < games.size(); sent++) {
            PushService.Game game = games.get(sent);
            if (game.gameId() != null) {
                Update update = identified.next();
                games.set(sent, new PushService.Game(update.gameId(), game.plies(), game.error()));
                receipts.send(update.withReceivedAt(receivedAt));
            }
        }
    }
}
