package org.kibitz.rating.player;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Profile;
import org.kibitz.events.Review;

/** Finds the reasons to look at a player's games. */
record Reviewer(Norms norms) {
    static final String NOTE =
            "This is a reason to look at the games, never a verdict. Some ordinary players get one too.";

    /** @param games oldest first */
    List<Review> of(Profile profile, List<PlayedGame> games) {
        List<Review> reviews = new ArrayList<>();
        for (Profile.Speed speed : Profile.Speed.values()) {
            for (Review.Type type : Review.Type.values()) {
                List<PlayedGame> usable = Norms.newest(games.stream()
                        .filter(game -> game.known().speed() == speed && sample(type, game) != null)
                        .toList());
                List<Norms.Sample> samples = usable.stream()
                        .map(game -> requireNonNull(sample(type, game)))
                        .toList();
                if (norms.test(type).flags(samples)) {
                    reviews.add(review(
                            profile,
                            speed,
                            type,
                            requireNonNull(norms.test(type).weigh(samples)),
                            usable));
                }
            }
        }
        return reviews;
    }

    private Norms.@Nullable Sample sample(Review.Type type, PlayedGame game) {
        PlayedGame.Facts facts = game.known();
        if (type == Review.Type.TIMING) {
            return facts.timeFit() == null ? null : norms.timing(facts.timeFit());
        }
        Integer listed = facts.player().rating();
        return facts.own() == null || listed == null ? null : norms.rating(facts.own(), listed);
    }

    private static Review review(
            Profile profile, Profile.Speed speed, Review.Type type, Review.Evidence evidence, List<PlayedGame> games) {
        String id = profile.id() + "/" + lower(speed) + "/" + lower(type);
        List<Review.Game> listed = games.stream().map(Reviewer::game).toList();
        String which = "In " + games.size() + (speed == Profile.Speed.UNKNOWN ? "" : " " + lower(speed)) + " games ";
        return new Review(
                id,
                profile.version(),
                type,
                profile.id(),
                profile.name(),
                speed,
                false,
                which + finding(type, evidence, listed),
                NOTE,
                evidence,
                listed);
    }

    private static String finding(Review.Type type, Review.Evidence evidence, List<Review.Game> games) {
        if (type == Review.Type.TIMING) {
            return String.format(
                    Locale.ROOT,
                    "the think times follow the positions' difficulty with a correlation of %.2f, where most players' is near %.2f.",
                    evidence.measured(),
                    evidence.expected());
        }
        double listed = games.stream()
                .mapToInt(game -> requireNonNull(game.listed()))
                .average()
                .orElseThrow();
        return String.format(
                Locale.ROOT,
                "the moves look like %.0f on the Lichess scale, where players listed at %.0f get %.0f.",
                evidence.measured(),
                listed,
                evidence.expected());
    }

    private static Review.Game game(PlayedGame game) {
        PlayedGame.Facts facts = game.known();
        Integer own = facts.own() == null ? null : Integer.valueOf(facts.own().elo());
        return new Review.Game(
                game.gameId(), facts.date(), facts.player().rating(), own, facts.accuracy(), facts.timeFit());
    }

    private static String lower(Enum<?> name) {
        return name.name().toLowerCase(Locale.ROOT);
    }
}
