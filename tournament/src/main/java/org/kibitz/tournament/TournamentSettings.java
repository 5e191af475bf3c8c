package org.kibitz.tournament;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What an operator knows and the games do not say. Whatever is null or empty is worked out from the games. A player is
 * given by id or by name.
 *
 * @param rounds how many there will be in all
 * @param scoring of a game; in a team event, of a match
 * @param tiebreaks in order. Once they are set, they also decide first place in the odds.
 * @param games those that were not broadcast; each replaces any game of the same players in its round
 * @param k everyone's K factor
 * @param playerK the K factors of single players
 */
public record TournamentSettings(
        @Nullable String name,
        @Nullable Format format,
        @Nullable Integer rounds,
        @Nullable Scoring scoring,
        List<TieBreak> tiebreaks,
        List<Bye> byes,
        List<Game> games,
        @Nullable Integer k,
        Map<String, Integer> playerK) {
    public static final int MAX_ROUNDS = 1_000;
    private static final int MAX_K = 100;
    private static final int MAX_ENTRIES = 10_000;
    private static final List<String> RESULTS = List.of("1-0", "0-1", "1/2-1/2", "0-0", "1/2-0", "0-1/2");

    public static final TournamentSettings DEFAULT =
            new TournamentSettings(null, null, null, null, List.of(), List.of(), List.of(), null, Map.of());

    /**
     * Counts once its round is paired.
     *
     * @param player or, in a team event, the team
     * @param score 1, 0.5 or 0, which earn the points of a win, a draw and a loss
     */
    public record Bye(int round, String player, Double score) {
        public Bye {
            check(round, "a bye's round", MAX_ROUNDS);
            require(player != null && !player.isBlank(), "a bye needs a player");
            require(score != null && (score == 0 || score == 0.5 || score == 1), "a bye's score must be 1, 0.5 or 0");
        }
    }

    public record Game(int round, String white, String black, String result, boolean forfeit) {
        public Game {
            check(round, "a game's round", MAX_ROUNDS);
            require(
                    white != null && !white.isBlank() && black != null && !black.isBlank(),
                    "a game needs white and black");
            require(
                    result != null && RESULTS.contains(result),
                    "a game's result must be one of " + String.join(", ", RESULTS));
        }
    }

    public TournamentSettings {
        tiebreaks = copy(tiebreaks, "tiebreaks");
        byes = copy(byes, "byes");
        games = copy(games, "games");
        playerK = playerK == null ? Map.of() : Collections.unmodifiableMap(new TreeMap<>(playerK));
        check(rounds, "the number of rounds", MAX_ROUNDS);
        check(k, "K", MAX_K);
        copy(new ArrayList<>(playerK.values()), "playerK").forEach(each -> check(each, "K", MAX_K));
    }

    private static <T> List<T> copy(@Nullable List<T> list, String name) {
        if (list == null) {
            return List.of();
        }
        require(list.size() <= MAX_ENTRIES, name + " can have at most " + MAX_ENTRIES + " entries");
        require(list.stream().allMatch(Objects::nonNull), name + " cannot hold null");
        return List.copyOf(list);
    }

    private static void check(@Nullable Integer value, String name, int max) {
        require(value == null || (value >= 1 && value <= max), name + " must be from 1 to " + max);
    }

    private static void require(boolean holds, String message) {
        if (!holds) {
            throw new IllegalArgumentException(message);
        }
    }
}
