package org.kibitz.rating;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kibitz.models.trees.Row;

/**
 * The moves so far, pooled. It gives the inputs of the forest that estimates a rating.
 *
 * @param mover the player who made the last move
 * @param gameSeconds as {@link MoveInput#GAME_SECONDS}, the latest known
 */
public record Evidence(
        Tallies mover,
        Tallies waiter,
        @Nullable Float gameSeconds,
        @Nullable Float increment) {
    public static final Evidence NONE = new Evidence(Tallies.NONE, Tallies.NONE, null, null);

    /** The names of what {@link #row} gives. */
    public static final List<String> INPUTS = Stream.concat(
                    Stream.of("plies", "game_seconds", "increment", "pooled_score", "score_lead"),
                    Row.names(Tally.class).stream().flatMap(name -> Stream.of("own_" + name, "both_" + name)))
            .toList();

    /** A few moves prove little: their mean score is shrunk as if this many average ones came before. */
    public static final int PRIOR_PLIES = 20;

    /** @param score what the move forests made of the row */
    public Evidence after(Row<MoveInput> row, double score) {
        return new Evidence(
                waiter.after(row, score),
                mover,
                latest(row.get(MoveInput.GAME_SECONDS), gameSeconds),
                latest(row.get(MoveInput.INCREMENT), increment));
    }

    /** The inputs for the player who made the last move, or for the other. */
    public float[] row(boolean ofMover) {
        Tallies own = ofMover ? mover : waiter;
        Tallies other = ofMover ? waiter : mover;
        float[] row = new float[INPUTS.size()];
        int at = 0;
        row[at++] = plies();
        row[at++] = requireNonNullElse(gameSeconds, Float.NaN);
        row[at++] = requireNonNullElse(increment, Float.NaN);
        row[at++] = pooledScore();
        row[at++] = (own.sum(Tally.SCORE) - other.sum(Tally.SCORE)) / (plies() + PRIOR_PLIES);
        // With nothing counted, a mean is 0/0, which is the NaN of a missing value.
        for (Tally tally : Tally.values()) {
            row[at++] = own.sum(tally) / own.count(tally);
            row[at++] = (own.sum(tally) + other.sum(tally)) / count(tally);
        }
        return row;
    }

    /** How far above the average both players look, in rating points. */
    public float pooledScore() {
        return (mover.sum(Tally.SCORE) + waiter.sum(Tally.SCORE)) / (plies() + PRIOR_PLIES);
    }

    public int plies() {
        return count(Tally.SCORE);
    }

    /** The share of the moves whose think time was not read. */
    public double untimedShare() {
        return 1 - (double) count(Tally.THINK) / plies();
    }

    /** The share of the moves that the engine did not judge. */
    public double unjudgedShare() {
        return 1 - (double) count(Tally.LOSS) / plies();
    }

    private int count(Tally tally) {
        return mover.count(tally) + waiter.count(tally);
    }

    private static @Nullable Float latest(float value, @Nullable Float earlier) {
        if (Float.isNaN(value)) {
            return earlier;
        }
        return value;
    }
}
