package org.kibitz.training.endgame;

import java.util.List;
import java.util.SplittableRandom;
import org.kibitz.models.endgame.EndgamePosition;
import org.kibitz.models.endgame.Ending;
import org.kibitz.models.endgame.Symmetry;
import org.kibitz.models.endgame.Tables;

/** Which positions the served networks learn from, and which are kept from them. */
public final class TablePositions {
    /** One position in this many is held out, with all its mirror images. */
    public static final int HOLD_OUT_ODDS = 20;

    private TablePositions() {}

    /** The same for every seed, so that any trained model can be scored on positions that it never saw. */
    public static boolean isHeldOut(EndgamePosition setup) {
        return new SplittableRandom(Symmetry.standard(setup).index()).nextInt(HOLD_OUT_ODDS) == 0;
    }

    /** Every position that the strong side, to move, wins. */
    public static List<EndgamePosition> won(Ending ending) {
        return EndgamePosition.all(ending, true).stream()
                .filter(setup -> Tables.plies(setup) != Tables.DRAW)
                .toList();
    }

    /** The positions in standard form where the choice of move matters, less those held out. */
    public static List<EndgamePosition> training(Ending ending, boolean strongSide) {
        return EndgamePosition.all(ending, strongSide).stream()
                .filter(setup -> Symmetry.standard(setup).equals(setup) && !isHeldOut(setup) && matters(setup))
                .toList();
    }

    public static boolean matters(EndgamePosition setup) {
        return Tables.bestMoves(setup).size() < setup.moves().size();
    }
}
