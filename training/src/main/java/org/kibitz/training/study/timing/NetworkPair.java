package org.kibitz.training.study.timing;

import java.util.List;
import org.kibitz.events.Side;
import org.kibitz.training.timing.match.Strategy;

/** The paper's model: one network for each colour. */
public final class NetworkPair {
    private final PaperNetwork white;
    private final PaperNetwork black;

    NetworkPair(PaperNetwork white, PaperNetwork black) {
        this.white = white;
        this.black = black;
    }

    PaperNetwork of(Side side) {
        return side == Side.WHITE ? white : black;
    }

    /** Under another time control than it learnt, its clock and its answer are scaled by the time for 40 moves. */
    public Strategy strategy(int rating) {
        return board -> {
            double scale = board.control().seconds() / Networks.CONTROL.seconds();
            float[] row = PaperInput.row(rating, rating, board.position(), board.clockMs() / scale);
            return 1000 * scale * of(board.turn()).seconds(List.of(row))[0];
        };
    }
}
