package org.kibitz.events;

import org.jspecify.annotations.Nullable;

/**
 * A position's features.
 *
 * @param legalMoves for the side now to move
 * @param material both sides' total, in pawns
 * @param materialDiff White's less Black's
 * @param white null, like {@code black}, in an event from a producer that does not give it
 */
public record Features(
        int legalMoves,
        int material,
        int materialDiff,
        double expectedPlies,
        Phase phase,
        @Nullable Army white,
        @Nullable Army black) {

    /** A game never goes back to an earlier one. */
    public enum Phase {
        OPENING,
        MIDDLEGAME,
        ENDGAME
    }

    /** One side's support network, mobility network and pawn structure. The schema defines each count. */
    public record Army(
            int attacks,
            int defences,
            int components,
            int mobility,
            int squares,
            int nearOwnKing,
            int nearEnemyKing,
            int isolated,
            int doubled,
            int passed,
            int openFiles) {}
}
