package org.kibitz.ingest.identity;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.kibitz.identity.GameSummary;

/**
 * The known games that an offered game may be an edit of. Where comparing all with all would take too long, they are
 * the newest games, and the newest of each of its players.
 */
final class MatchCandidates {
    private static final int MAX_COMPARISONS = 50_000;
    private static final int MAX_A_PLAYER = 32;

    private final List<KnownGame> newest;
    private final Map<String, List<KnownGame>> byPlayer = new HashMap<>();

    /** @param games the oldest first */
    MatchCandidates(List<KnownGame> games, int offers) {
        int older = Math.max(0, games.size() - MAX_COMPARISONS / offers);
        newest = games.subList(older, games.size());
        for (KnownGame game : games.subList(0, older)) {
            players(game.summary())
                    .forEach(player -> byPlayer.computeIfAbsent(player, key -> new ArrayList<>())
                            .add(game));
        }
    }

    /** Roughly the oldest first. */
    Collection<KnownGame> of(GameSummary offered) {
        if (byPlayer.isEmpty()) {
            return newest;
        }
        Map<String, KnownGame> games = new LinkedHashMap<>();
        players(offered)
                .map(player -> byPlayer.getOrDefault(player, List.of()))
                .flatMap(own -> own.subList(Math.max(0, own.size() - MAX_A_PLAYER), own.size()).stream())
                .forEach(game -> games.put(game.id(), game));
        newest.forEach(game -> games.put(game.id(), game));
        return games.values();
    }

    private static Stream<String> players(GameSummary game) {
        return Stream.of(
                        game.white().id(),
                        game.white().name(),
                        game.black().id(),
                        game.black().name())
                .filter(Objects::nonNull);
    }
}
