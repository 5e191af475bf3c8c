package org.kibitz.models.human;

import java.util.List;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;

/** A position and its legal moves, encoded for {@link PolicyNetwork}. Training and serving both read this. */
public final class PolicyInput {
    private final BoardView view;
    private final List<Move> moves;

    public PolicyInput(Position position, LastMoves last) {
        view = new BoardView(position, last);
        moves = List.copyOf(position.legalMoves());
    }

    public List<Move> moves() {
        return moves;
    }

    /** Rows of {@link BoardFeature}. */
    public int[] boardFeatures() {
        return view.features();
    }

    /** Rows of {@link MoveFeature}. */
    public int[] moveFeatures(int move) {
        return MoveEncoder.features(view, moves.get(move));
    }

    /** The move's role and target square, from 0 to 383. */
    public int target(int move) {
        return view.role(moves.get(move).from()) * 64 + (moves.get(move).to() ^ view.flip);
    }

    /** From 0 to 63. */
    public int origin(int move) {
        return moves.get(move).from() ^ view.flip;
    }
}
