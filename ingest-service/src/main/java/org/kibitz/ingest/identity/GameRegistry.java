package org.kibitz.ingest.identity;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Remembers the recent games of all PGN sources, so that a game keeps its id when its tags are edited and a new game
 * never gets the id of another. An {@link IdResolver} holds this object's lock while it uses it.
 */
public final class GameRegistry {
    /** Of archived games, and as many of others, so that an archive cannot push out a game in play. */
    private static final int MAX_GAMES = 20_000;

    private final RegistryLog log;
    private final int mostGames;
    private final Map<String, KnownGame> archived = new LinkedHashMap<>();
    private final Map<String, KnownGame> followed = new LinkedHashMap<>();
    private final Map<String, Set<String>> idsByAlias = new HashMap<>();
    private final Map<String, Map<String, KnownGame>> bySource = new HashMap<>();
    private CompletableFuture<Void> saved = CompletableFuture.completedFuture(null);

    public GameRegistry(RegistryLog log) {
        this(log, MAX_GAMES);
    }

    GameRegistry(RegistryLog log, int mostGames) {
        this.log = log;
        this.mostGames = mostGames;
    }

    /** For one push, or one pass through a file. */
    public IdResolver resolver(String origin) {
        return new IdResolver(this, origin);
    }

    /** Completes once every instance can learn the ids that have been given so far. */
    public synchronized CompletableFuture<Void> saved() {
        return saved;
    }

    /** Waits for what other instances have written. The caller must not hold this object's lock. */
    void catchUp() throws IOException {
        log.awaitCurrent();
    }

    /** Takes the next change from the log. A forgotten game is null. */
    public synchronized void apply(String id, @Nullable KnownGame game) {
        KnownGame held = get(id);
        if (game == null) {
            remove(id);
        } else if (held == null || held.version() <= game.version()) {
            hold(game);
        }
    }

    @Nullable
    KnownGame get(String id) {
        KnownGame game = followed.get(id);
        return game == null ? archived.get(id) : game;
    }

    /** The games whose tags have given this id, the one that changed last at the end. */
    List<KnownGame> withAlias(String alias) {
        List<KnownGame> games = new ArrayList<>();
        for (String id : idsByAlias.getOrDefault(alias, Set.of())) {
            KnownGame game = get(id);
            if (game != null) {
                games.add(game);
            }
        }
        return games;
    }

    /** The one that changed last is at the end. */
    Collection<KnownGame> of(String source) {
        return bySource.getOrDefault(source, Map.of()).values();
    }

    void put(KnownGame game) {
        if (!game.equals(get(game.id()))) {
            KnownGame next = game.withVersion(game.version() + 1);
            String forgotten = hold(next);
            if (forgotten != null) {
                saved = log.write(forgotten, null);
            }
            saved = log.write(next.id(), next);
        }
    }

    /** Returns the id of the game that had to make room, if any. */
    private @Nullable String hold(KnownGame game) {
        remove(game.id());
        Map<String, KnownGame> games = game.archived() ? archived : followed;
        games.put(game.id(), game);
        bySource.computeIfAbsent(game.source(), source -> new LinkedHashMap<>()).put(game.id(), game);
        for (String alias : game.aliases()) {
            idsByAlias.computeIfAbsent(alias, key -> new LinkedHashSet<>(2)).add(game.id());
        }
        if (games.size() <= mostGames) {
            return null;
        }
        String oldest = games.keySet().iterator().next();
        remove(oldest);
        return oldest;
    }

    private void remove(String id) {
        KnownGame game = followed.containsKey(id) ? followed.remove(id) : archived.remove(id);
        if (game == null) {
            return;
        }
        bySource.computeIfPresent(game.source(), (source, games) -> {
            games.remove(id);
            return games.isEmpty() ? null : games;
        });
        for (String alias : game.aliases()) {
            idsByAlias.computeIfPresent(alias, (key, ids) -> {
                ids.remove(id);
                return ids.isEmpty() ? null : ids;
            });
        }
    }
}
