package org.kibitz.models.human;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Position;
import org.kibitz.chess.San;
import org.kibitz.chess.Uci;
import org.kibitz.events.Clocks;
import org.kibitz.events.Human;
import org.kibitz.events.ListedRatings;
import org.kibitz.events.Platform;
import org.kibitz.events.Side;
import org.kibitz.models.trees.inputs.Tempo;

/** The player who is about to move, as the human-move model is told of them. */
public record Mover(double level, Conditions conditions) {
    private static final ListedRatings UNLISTED = new ListedRatings(null, null, null);
    private static final int USUAL_ONLINE = 1650;
    private static final int USUAL_OVER_THE_BOARD = 2200;
    private static final int SHOWN_MOVES = 3;

    /** An unrated player counts as the opponent's equal, or else as a usual one. */
    public static Mover of(Side side, @Nullable ListedRatings ratings, @Nullable Clocks clocks) {
        ListedRatings listed = requireNonNullElse(ratings, UNLISTED);
        Integer rating = listed.rating(listed.rating(side) != null ? side : side.opposite());
        Tempo tempo = Tempo.of(clocks);
        Platform platform = listed.platform();
        // Files of tournaments often name no platform and no time control, but they list ratings.
        boolean board = platform == null
                ? tempo == Tempo.CLASSICAL || (tempo == null && rating != null)
                : platform == Platform.BOARD;
        int usual = board ? USUAL_OVER_THE_BOARD : USUAL_ONLINE;
        return new Mover(
                RatingScale.of(platform, board).level(requireNonNullElse(rating, usual)), Conditions.of(tempo, board));
    }

    /** Null where there is no move left to make. */
    public @Nullable Human forecast(
            HumanModel model,
            Position position,
            LastMoves last,
            @Nullable SearchedMoves searched,
            @Nullable Long clockMs) {
        if (position.legalMoves().isEmpty() || position.isInsufficientMaterial()) {
            return null;
        }
        MoveProbabilities chances = model.score(position, last).at(level, conditions, searched);
        List<Human.Choice> moves = chances.likeliest(SHOWN_MOVES).stream()
                .map(each -> new Human.Choice(
                        Uci.write(position, each.move()),
                        San.write(position, each.move()),
                        roundedDown(each.probability())))
                .toList();
        return new Human(moves, roundedDown(chances.mistakeChance(clockMs)));
    }

    /** So that the chances never add up to more than 1. */
    private static double roundedDown(double chance) {
        return Math.floor(chance * 1e4) / 1e4;
    }
}
