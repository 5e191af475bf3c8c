package org.kibitz.ingest.lichess;

import java.io.IOException;
import java.time.Duration;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Update;
import org.kibitz.ingest.Timeline;
import org.kibitz.ingest.live.Ledger;
import org.kibitz.ingest.live.Snapshot;
import org.kibitz.ingest.live.Snapshots;
import org.kibitz.ingest.live.Updates;
import org.kibitz.ingest.live.Version;
import org.kibitz.ingest.source.Feed;
import org.kibitz.ingest.source.Source;
import org.kibitz.ingest.web.Retries;

/**
 * Follows a Lichess broadcast, whose stream sends every game on connecting and then each game whole as it changes. It
 * does not end, since a result can be corrected long after.
 *
 * @param tournament whether the id is a tournament's, not a round's
 * @param onlyGame the id of the one game wanted, or null for all
 */
public record Broadcast(
        Lichess lichess,
        String name,
        boolean tournament,
        String id,
        @Nullable String onlyGame,
        Timeline time) implements Source {

    @Override
    public void run(Feed feed) throws IOException, InterruptedException {
        Ledger ledger = new Ledger(feed);
        Retries retries = new Retries(feed, time, "there is no such broadcast, or it is private");
        retries.repeat(Duration.ZERO, () -> {
            if (tournament) {
                otherRounds(ledger);
            }
            try (Snapshots games = Snapshots.ofStream(lichess.broadcastStream(tournament, id), name)) {
                retries.reached();
                games.onWarning(ledger::warning);
                for (Snapshot game = games.next(); game != null; game = games.next()) {
                    if (game.ended() && wanted(game)) {
                        send(game, ledger);
                    }
                }
            }
            throw new IOException("Lichess closed the stream");
        });
    }

    /**
     * A tournament's stream has only the rounds in play, and one may have ended while there was no connection. The
     * export can be older than what was last streamed, so it may only add to that.
     */
    private void otherRounds(Ledger ledger) throws InterruptedException {
        try (Snapshots games = Snapshots.ofFile(lichess.tournamentExport(id), name, name, name)) {
            for (Snapshot game = games.next(); game != null; game = games.next()) {
                Update update = game.update();
                Version sent = update == null ? null : ledger.last(update.gameId());
                if (!game.ended()) {
                    continue;
                }
                if (update != null && update.result() == null) {
                    if (sent == null
                            || (!sent.covers(Version.of(update, 0))
                                    && Version.of(update, 0).covers(sent))) {
                        ledger.send(Updates.partial(update));
                    }
                } else {
                    send(game, ledger);
                }
            }
        } catch (IOException e) {
            ledger.warning(
                    name + ": rounds that are not in play are left out until the next connection: " + e.getMessage());
        }
    }

    private boolean wanted(Snapshot game) {
        return onlyGame == null
                || Stream.of("GameURL", "Site", "ChapterURL")
                        .map(game.game()::tag)
                        .anyMatch(address -> address != null && address.endsWith("/" + onlyGame));
    }

    private static void send(Snapshot game, Ledger ledger) throws InterruptedException {
        game.report(ledger);
        if (game.update() != null) {
            ledger.send(game.update());
        }
    }
}
