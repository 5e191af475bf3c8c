package org.kibitz.dashboard.view;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.kibitz.dashboard.SearchWords;
import org.kibitz.dashboard.archive.ArchiveReader;
import org.kibitz.dashboard.archive.ArchiveSearch;
import org.kibitz.dashboard.archive.Database;
import org.kibitz.dashboard.archive.SearchTerm;
import org.kibitz.events.Player;

/** Finds players by name. Each comes from a game that the viewer may see, so a search gives away no other. */
final class PlayerSearch {
    /** Beyond the limit, for the players whom the viewer may not see. */
    private static final int SPARE_CANDIDATES = 100;

    /** How many of a player's newest games are tried for one that can be seen: first one, then these. */
    private static final int MOST_GAMES_TRIED = 100;

    private final ViewState all;
    private final ArchiveReader archive;
    private final ArchiveSearch search;

    PlayerSearch(ViewState all, Database database) {
        this.all = all;
        this.archive = new ArchiveReader(database.forRequests());
        this.search = new ArchiveSearch(database.forRequests());
    }

    /** In order of name, each as their newest game lists them. Past the limit, recent and frequent players are kept. */
    List<Player> find(SearchWords words, int limit, ViewerScope scope) {
        Map<SearchTerm, Player> found = new HashMap<>();
        all.cache().recent().descendingMap().values().stream()
                .takeWhile(held -> found.size() < limit)
                .forEach(held -> players(held, words, scope)
                        .filter(player -> found.size() < limit)
                        .forEach(player -> found.putIfAbsent(term(player), player)));
        for (SearchTerm id : search.players(words, limit + SPARE_CANDIDATES)) {
            for (int tried : List.of(1, MOST_GAMES_TRIED)) {
                if (found.size() < limit && !found.containsKey(id)) {
                    all.find(archive, search.newest(id, tried), false).values().stream()
                            .sorted(Comparator.comparing(GameHistory::place).reversed())
                            .flatMap(held -> players(held, words, scope))
                            .filter(player -> term(player).equals(id))
                            .findFirst()
                            .ifPresent(player -> found.put(id, player));
                }
            }
        }
        return found.values().stream()
                .sorted(Comparator.comparing((Player player) -> SearchWords.fold(String.valueOf(player.name())))
                        .thenComparing(player -> term(player).value()))
                .toList();
    }

    private static Stream<Player> players(GameHistory held, SearchWords words, ViewerScope scope) {
        GameSnapshot moment = scope.newest(held);
        return moment == null
                ? Stream.empty()
                : Stream.of(moment.tags().white(), moment.tags().black())
                        .filter(player -> player != null && player.id() != null && words.matches(player));
    }

    private static SearchTerm term(Player player) {
        return SearchTerm.of(SearchTerm.Field.PLAYER, String.valueOf(player.id()));
    }
}
