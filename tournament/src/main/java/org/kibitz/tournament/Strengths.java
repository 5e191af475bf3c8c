package org.kibitz.tournament;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.kibitz.events.Eval.Outcome;
import org.kibitz.events.Player;

/** The level at which each player is expected to play. */
final class Strengths {
    private static final int IF_NOBODY_IS_RATED = 1800;

    private final double[] levels;

    /** By form where it is given, else by rating. An unrated player counts as the lowest rated. */
    Strengths(Roster roster, Map<String, Integer> form) {
        List<Player> players =
                IntStream.range(0, roster.size()).mapToObj(roster::player).toList();
        int lowest = players.stream()
                .map(Player::rating)
                .filter(Objects::nonNull)
                .min(Integer::compare)
                .orElse(IF_NOBODY_IS_RATED);
        levels = players.stream()
                .mapToDouble(player -> {
                    int rating = Objects.requireNonNullElse(player.rating(), lowest);
                    return player.id() == null ? rating : form.getOrDefault(player.id(), rating);
                })
                .toArray();
    }

    double of(int player) {
        return levels[player];
    }

    /** The chances of an unfinished game, with this one of its players in White's place. */
    Outcome chances(Pairing game, int player) {
        Outcome live = game.chances();
        Outcome chances = live == null ? ResultModel.of(of(game.white()), of(game.black())) : live;
        return player == game.white() ? chances : ResultModel.reversed(chances);
    }
}
