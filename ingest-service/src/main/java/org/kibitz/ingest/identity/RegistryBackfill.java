package org.kibitz.ingest.identity;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.kibitz.events.GameIds;
import org.kibitz.events.Update;

/** Gathers the games that were sent before there was a registry, so that they too keep their ids. */
public final class RegistryBackfill {
    private static final Pattern FROM_TAGS = Pattern.compile("(?:.*-)?[0-9a-f]{16}(?:-.*)?");

    private final Map<String, KnownGame> games = new LinkedHashMap<>();

    /** Takes each game's updates in the order sent. Only a snapshot such as PGN gives counts. */
    public synchronized void note(Update update) {
        String id = update.gameId();
        boolean fromPgn = update.complete()
                && update.fromPly() == 0
                && update.version() == null
                && update.tags().variant() != null;
        if (!fromPgn || GameIds.isFromSite(id)) {
            return;
        }
        try {
            IncomingGame offer = new IncomingGame(update);
            boolean givenId = !FROM_TAGS.matcher(id).matches();
            games.put(
                    id,
                    new KnownGame(
                            id,
                            0,
                            List.of(id),
                            update.source(),
                            KnownGame.NO_ORIGIN,
                            givenId,
                            offer.summary,
                            EarlySnapshots.NONE,
                            0,
                            offer.summary.finished()));
        } catch (IllegalArgumentException e) {
            // Its first position is impossible, so the feature service has refused it.
            games.remove(id);
        }
    }

    public synchronized void addTo(GameRegistry registry) {
        synchronized (registry) {
            games.values().stream()
                    .filter(game -> registry.get(game.id()) == null)
                    .forEach(registry::put);
        }
    }
}
