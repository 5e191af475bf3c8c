package org.kibitz.chess;

/** An engine's score. Whatever holds one says whose view it is from; in PGN it is White's. */
public sealed interface Score {
    /** The centipawns, or the moves to mate. */
    int value();

    default boolean isMate() {
        return this instanceof Mate;
    }

    /** Hundredths of a pawn. */
    record Centipawns(int value) implements Score {}

    /** Mate in so many moves; negative when the other side mates. */
    record Mate(int moves) implements Score {
        @Override
        public int value() {
            return moves;
        }
    }
}
