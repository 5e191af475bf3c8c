package org.kibitz.models.classifier;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;

final class Samples {
    private Samples() {}

    /** Positions from seeded random games, which are full of hanging men. */
    static List<Position> random(int count) {
        Random random = new Random(1);
        List<Position> positions = new ArrayList<>();
        Position position = Position.initial();
        while (positions.size() < count) {
            positions.add(position);
            List<Move> moves = position.legalMoves();
            position = moves.isEmpty() || position.fullmoveNumber() > 100
                    ? Position.chess960(random.nextInt(960))
                    : position.play(moves.get(random.nextInt(moves.size())));
        }
        return positions;
    }
}
