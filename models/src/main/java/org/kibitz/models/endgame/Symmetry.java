package org.kibitz.models.endgame;

import org.kibitz.chess.Move;

/** A way to mirror the board that leaves an ending as it is: eight without a pawn, two with one. */
public record Symmetry(int flip, boolean transpose) {
    private static final int[] FLIPS = {0, 7, 56, 63};

    /** The one that takes a position to the standard form that it shares with all its mirror images. */
    public static Symmetry toStandard(EndgamePosition setup) {
        Symmetry best = new Symmetry(0, false);
        int count = setup.ending() == Ending.KPK ? 2 : 8;
        for (int i = 1; i < count; i++) {
            Symmetry next = new Symmetry(FLIPS[i % 4], i >= 4);
            best = next.order(setup) < best.order(setup) ? next : best;
        }
        return best;
    }

    public static EndgamePosition standard(EndgamePosition setup) {
        return toStandard(setup).apply(setup);
    }

    EndgamePosition apply(EndgamePosition setup) {
        return new EndgamePosition(
                setup.ending(), apply(setup.king()), apply(setup.man()), apply(setup.loneKing()), setup.strongToMove());
    }

    Move undo(Move move) {
        return new Move(transposed(move.from()) ^ flip, transposed(move.to()) ^ flip, move.promotion());
    }

    /** The square that matters most comes first, so that like positions keep a like orientation. */
    private int order(EndgamePosition setup) {
        int man = apply(setup.man());
        int loneKing = apply(setup.loneKing());
        return ((setup.ending() == Ending.KPK ? (man << 6) | loneKing : (loneKing << 6) | apply(setup.king())) << 12)
                | (apply(setup.king()) << 6)
                | man;
    }

    private int apply(int square) {
        return transposed(square ^ flip);
    }

    private int transposed(int square) {
        return transpose ? ((square & 7) << 3) | (square >> 3) : square;
    }
}
