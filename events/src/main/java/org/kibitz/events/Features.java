package org.kibitz.events;

/**
 * A position's features.
 *
 * @param legalMoves for the side now to move
 * @param material both sides' total, in pawns
 * @param materialDiff White's less Black's
 */
public record Features(int legalMoves, int material, int materialDiff, double expectedPlies, Phase phase) {
    /** A game never goes back to an earlier one. */
    public enum Phase {
        OPENING,
        MIDDLEGAME,
        ENDGAME
    }
}
