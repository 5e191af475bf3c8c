package org.kibitz.training.study.endgame;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Move;
import org.kibitz.chess.Role;
import org.kibitz.chess.Squares;
import org.kibitz.models.endgame.EndgamePosition;
import org.kibitz.models.endgame.Ending;

/** The paper's inputs, hidden sizes and outputs, as bits. Directions count clockwise from straight ahead. */
final class PaperCoding {
    /** Three bits for each man's file, and three for its rank. */
    static final int INPUTS = 18;

    /** Stands for a move that the outputs cannot express: a double step, or a promotion to less than a queen. */
    static final int NONE = -1;

    /** By rank step and file step, each from -1. */
    private static final List<Integer> DIRECTIONS = List.of(5, 4, 3, 6, NONE, 2, 7, 0, 1);

    private PaperCoding() {}

    static int hidden(Ending ending) {
        return ending == Ending.KQK ? 40 : 34;
    }

    static int outputs(Ending ending) {
        return switch (ending) {
            case KQK -> 7;
            case KRK -> 6;
            case KPK -> 4;
        };
    }

    static int input(EndgamePosition setup) {
        return (setup.king() << 12) | (setup.man() << 6) | setup.loneKing();
    }

    static int output(EndgamePosition setup, Move move) {
        int files = Squares.file(move.to()) - Squares.file(move.from());
        int ranks = Squares.rank(move.to()) - Squares.rank(move.from());
        int direction = DIRECTIONS.get(3 * (Integer.signum(ranks) + 1) + Integer.signum(files) + 1);
        int distance = Math.max(Math.abs(files), Math.abs(ranks));
        boolean king = move.from() == setup.king();
        boolean plain = distance == 1 && (move.promotion() == null || move.promotion() == Role.QUEEN);
        return switch (setup.ending()) {
            case KQK -> (king ? 0 : 0b1_000_000) | (direction << 3) | distance;
            case KRK -> king ? 0b0_01_000 | direction : 0b1_00_000 | ((direction / 2) << 3) | distance;
            case KPK -> king ? direction : plain ? 0b1111 : NONE;
        };
    }

    /** The legal move with these output bits; null if there is none. */
    static @Nullable Move move(EndgamePosition setup, int output) {
        return setup.moves().stream()
                .filter(move -> output(setup, move) == output)
                .findFirst()
                .orElse(null);
    }
}
