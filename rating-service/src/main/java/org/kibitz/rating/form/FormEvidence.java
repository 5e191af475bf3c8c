package org.kibitz.rating.form;

/** One player's moves so far, and the sum of their weighted {@link FormInput}s. */
public record FormEvidence(int moves, float sum) {
    public static final FormEvidence NONE = new FormEvidence(0, 0);

    /** The play is averaged as if this many moves at the listed rating came before it. */
    public static final int PRIOR_MOVES = 100;

    /** In levels, from the listed rating. */
    public double shift() {
        return (double) sum / (moves + PRIOR_MOVES);
    }
}
