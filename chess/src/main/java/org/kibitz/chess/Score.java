package org.kibitz.chess;

/** An engine's score. Whatever holds one says whose view it is from; in PGN it is White's. */
public sealed interface Score {
    /** Hundredths of a pawn. */
    record Centipawns(int value) implements Score {}

    /** Mate in so many moves; negative when the other side mates. */
    record Mate(int moves) implements Score {}
}
