package org.kibitz.rating;

import java.util.List;
import java.util.stream.Stream;
import org.kibitz.models.trees.Forest;
import org.kibitz.models.trees.Row;
import org.kibitz.models.trees.TreeFiles;

/**
 * Two forests, each trained on half of the players, score every move by how strong its player looks. A third adds
 * what turns the pooled score into one player's rating.
 */
public record RatingModel(Forest movesA, Forest movesB, Forest game, Interval interval) {
    public static final String NAME = "rating";
    public static final int FORMAT = 1;
    public static final List<String> MOVE_INPUTS = Row.names(MoveInput.class);

    /** Every input, as the card lists them. */
    public static final List<String> INPUTS = Stream.concat(
                    MOVE_INPUTS.stream().map(name -> "move." + name),
                    Evidence.INPUTS.stream().map(name -> "game." + name))
            .toList();

    static RatingModel load(TreeFiles files) {
        return new RatingModel(
                files.forest("moves-a", MOVE_INPUTS),
                files.forest("moves-b", MOVE_INPUTS),
                files.forest("game", Evidence.INPUTS),
                files.calibration(Interval.class));
    }

    double elo(Evidence evidence, boolean ofMover) {
        return evidence.pooledScore() + game.predict(evidence.row(ofMover));
    }

    double score(Row<MoveInput> row) {
        return (movesA.predict(row.values()) + movesB.predict(row.values())) / 2;
    }
}
