package org.kibitz.eval.deep;

import java.util.List;
import org.kibitz.chess.Fen;
import org.kibitz.eval.Moves;
import org.kibitz.events.Eval;
import org.kibitz.events.Mode;
import org.kibitz.events.PlyRecord;

/** Live moves as the eval service has published them. */
final class Live {
    private Live() {}

    static List<PlyRecord> game(String id, String sans) {
        return Moves.of(id, Mode.LIVE, Fen.INITIAL, sans);
    }

    static PlyRecord blunder(PlyRecord move) {
        return move.withEval(
                new Eval(Eval.Tier.QUICK, 2000, -300, null, null, 25, Eval.Judgement.BLUNDER, 30.0, 25.0, null, null));
    }
}
