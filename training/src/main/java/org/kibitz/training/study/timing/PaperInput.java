package org.kibitz.training.study.timing;

import org.kibitz.chess.Position;
import org.kibitz.chess.feature.Material;

/** The eight inputs of Burduli and Wu's network. */
public enum PaperInput {
    WHITE_RATING("WRating"),
    BLACK_RATING("BRating"),
    MOVE_NUMBER("NofMove"),
    CLOCK("Time"),
    LEGAL_MOVES("LegMoves"),
    MATERIAL("Material"),
    MATERIAL_DIFFERENCE("MatDiff"),
    EXPECTED_MOVES("ExpMoves");

    private final String label;

    PaperInput(String label) {
        this.label = label;
    }

    /** As their Table V names it. */
    String label() {
        return label;
    }

    /** All eight, in order. The clock is the one before the move. */
    static float[] row(int whiteRating, int blackRating, Position position, double clockMs) {
        int material = Material.total(position);
        return new float[] {
            (float) whiteRating,
            (float) blackRating,
            (float) position.fullmoveNumber(),
            (float) (clockMs / 1000),
            (float) position.legalMoves().size(),
            (float) material,
            (float) Material.difference(position),
            (float) Material.expectedPlies(material)
        };
    }
}
