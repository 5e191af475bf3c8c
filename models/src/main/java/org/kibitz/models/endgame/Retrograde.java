package org.kibitz.models.endgame;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import org.kibitz.chess.Attacks;
import org.kibitz.chess.Move;
import org.kibitz.chess.Squares;

/**
 * Solves one ending backwards from its mates, a ply at a time. A position is won once one move reaches a lost one, and
 * lost once every move reaches a won one. What is left at the end is drawn.
 */
final class Retrograde {
    private final byte[] plies = new byte[EndgamePosition.INDEXES];
    /** How many of the lone king's moves are known to lose. */
    private final byte[] closed = new byte[EndgamePosition.INDEXES];
    /** By plies to mate, the positions still to be entered. One may be listed again under a later ply. */
    private final List<List<EndgamePosition>> due = new ArrayList<>();

    private Retrograde() {
        Arrays.fill(plies, (byte) Tables.DRAW);
    }

    /**
     * Plies to mate by {@link EndgamePosition#index()}.
     *
     * @param promoted the plies to mate after a promotion
     */
    static byte[] solve(Ending ending, ToIntFunction<EndgamePosition> promoted) {
        Retrograde solver = new Retrograde();
        for (EndgamePosition setup : EndgamePosition.all(ending, false)) {
            if (setup.flights() == 0 && setup.isCheck()) {
                solver.schedule(setup, 0);
            }
        }
        if (ending == Ending.KPK) {
            EndgamePosition.all(ending, true).stream()
                    .filter(setup -> Squares.rank(setup.man()) == 6)
                    .forEach(setup -> solver.schedulePromotions(setup, promoted));
        }
        for (int ply = 0; ply < solver.due.size(); ply++) {
            for (EndgamePosition setup : solver.due.get(ply)) {
                solver.enter(setup, ply);
            }
        }
        return solver.plies;
    }

    private void schedulePromotions(EndgamePosition setup, ToIntFunction<EndgamePosition> promoted) {
        for (Move move : setup.moves()) {
            EndgamePosition next = move.promotion() == null ? null : setup.after(move);
            int rest = next == null ? Tables.DRAW : promoted.applyAsInt(next);
            if (rest != Tables.DRAW) {
                schedule(setup, rest + 1);
            }
        }
    }

    private void enter(EndgamePosition setup, int ply) {
        if (plies[setup.index()] != Tables.DRAW) {
            return;
        }
        plies[setup.index()] = (byte) ply;
        if (setup.strongToMove()) {
            retractLoneKing(setup, ply + 1);
        } else {
            retractStrongSide(setup, ply + 1);
        }
    }

    private void retractLoneKing(EndgamePosition won, int ply) {
        for (long rest = Attacks.king(won.loneKing()); rest != 0; rest &= rest - 1) {
            EndgamePosition before =
                    new EndgamePosition(won.ending(), won.king(), won.man(), Squares.first(rest), false);
            if (before.isLegal() && ++closed[before.index()] == Long.bitCount(before.flights())) {
                schedule(before, ply);
            }
        }
    }

    private void retractStrongSide(EndgamePosition lost, int ply) {
        for (long rest = Attacks.king(lost.king()); rest != 0; rest &= rest - 1) {
            scheduleIfNew(
                    new EndgamePosition(lost.ending(), Squares.first(rest), lost.man(), lost.loneKing(), true), ply);
        }
        for (long rest = origins(lost); rest != 0; rest &= rest - 1) {
            scheduleIfNew(
                    new EndgamePosition(lost.ending(), lost.king(), Squares.first(rest), lost.loneKing(), true), ply);
        }
    }

    /** Where the third man can have come from. */
    private static long origins(EndgamePosition setup) {
        long empty = ~setup.occupied();
        long step = (Squares.bit(setup.man()) >>> 8) & empty;
        return empty
                & switch (setup.ending()) {
                    case KQK -> Attacks.queen(setup.man(), ~empty);
                    case KRK -> Attacks.rook(setup.man(), ~empty);
                    case KPK -> step | ((step >>> 8) & Squares.onRank(1));
                };
    }

    private void scheduleIfNew(EndgamePosition setup, int ply) {
        if (plies[setup.index()] == Tables.DRAW && setup.isLegal()) {
            schedule(setup, ply);
        }
    }

    private void schedule(EndgamePosition setup, int ply) {
        while (due.size() <= ply) {
            due.add(new ArrayList<>());
        }
        due.get(ply).add(setup);
    }
}
