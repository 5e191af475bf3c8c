package org.kibitz.chess.pgn;

/** An engine's score from White's view. */
public sealed interface Score {
    /** Hundredths of a pawn. */
    record Centipawns(int value) implements Score {}

    /** Mate in so many moves; negative when Black mates. */
    record Mate(int moves) implements Score {}
}
