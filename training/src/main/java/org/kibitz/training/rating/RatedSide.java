package org.kibitz.training.rating;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Ratings.Range;
import org.kibitz.events.Side;
import org.kibitz.models.human.Conditions;
import org.kibitz.rating.PlayerEvidence;
import org.kibitz.rating.RatingFold;
import org.kibitz.rating.RatingNetworks;
import org.kibitz.rating.Tallies;
import org.kibitz.rating.move.Difficulty;

/**
 * What the rating service would say of a player at the end of a training game.
 *
 * @param listed on the game's own scale, like {@code estimate}
 */
record RatedSide(
        int listed,
        boolean timed,
        Range estimate,
        Range own,
        @Nullable Double timeFit) {
    /** White and Black. */
    static List<RatedSide> of(Example game, RatingNetworks networks, Difficulty difficulty, double widening) {
        List<PlayerEvidence> evidence = game.evidence(networks).get(game.moves().size());
        boolean board = game.context().overTheBoard();
        return Stream.of(Side.values())
                .map(side -> {
                    PlayerEvidence own = evidence.get(side.ordinal());
                    Range both = networks.estimate(own, evidence.get(1 - side.ordinal()), game.context())
                            .range(widening);
                    Tallies tallies = Tallies.NONE;
                    for (int ply = side.ordinal(); ply < game.moves().size(); ply += 2) {
                        tallies = tallies.after(
                                ply + 1,
                                game.thinks().get(ply),
                                difficulty.of(game.moves().get(ply)));
                    }
                    return new RatedSide(
                            (int) Math.round(Conditions.of(null, board).rating(game.level(side))),
                            game.timed(),
                            board ? RatingFold.fide(both) : both,
                            networks.estimate(own, PlayerEvidence.NONE, game.context())
                                    .range(widening),
                            tallies.timeFit());
                })
                .toList();
    }

    double error() {
        return Math.abs(estimate.elo() - listed);
    }
}
