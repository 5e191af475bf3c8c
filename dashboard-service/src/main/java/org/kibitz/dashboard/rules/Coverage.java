package org.kibitz.dashboard.rules;

import java.util.List;
import java.util.stream.Stream;
import org.kibitz.dashboard.Game;

/**
 * The games that hiding or deleting one id applies to.
 *
 * @param games how many are kept
 * @param hidden how many of them are hidden now, for any reason
 * @param hiddenBy the orders that hide them
 */
public record Coverage(int games, int hidden, List<HiddenId> hiddenBy) {
    /** @param subject {@code games} or {@code players}, as in a route */
    public record HiddenId(String subject, String id) {}

    public static Coverage of(List<Game> covered, VisibilityRules rules) {
        List<Game> kept = covered.stream()
                .filter(game -> !rules.marks(Mark.Effect.DELETED, game))
                .toList();
        List<Game> hidden = kept.stream()
                .filter(game -> rules.marks(Mark.Effect.HIDDEN, game))
                .toList();
        List<HiddenId> reasons = Stream.of(Mark.Subject.values())
                .flatMap(subject -> rules.list(Mark.Effect.HIDDEN, subject).stream()
                        .map(id -> new Mark(Mark.Effect.HIDDEN, subject, id)))
                .filter(mark -> hidden.stream().anyMatch(game -> rules.covers(mark, game)))
                .map(mark -> new HiddenId(mark.subject() == Mark.Subject.GAMES ? "games" : "players", mark.id()))
                .toList();
        return new Coverage(kept.size(), hidden.size(), reasons);
    }
}
