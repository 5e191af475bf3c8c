package org.kibitz.dashboard.view;

import org.kibitz.dashboard.disk.Packer;
import org.kibitz.dashboard.disk.Unpacker;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.ReviewRequest.Priority;
import org.kibitz.events.Side;

/**
 * What a game's accuracy and its review need of a move's record.
 *
 * @param speed the priority that the game's time control gives its review
 * @param verdict the record's own, before any deep result
 */
record MoveSummary(Side color, Priority speed, boolean resultSignal, Verdict verdict) {
    /** For a move whose record was removed while its game was being read. */
    static final MoveSummary UNKNOWN = new MoveSummary(Side.WHITE, Priority.BULLET, false, Verdict.NONE);

    static MoveSummary of(PlyRecord move) {
        return new MoveSummary(move.color(), Priority.bySpeed(move), move.resultSignal(), Verdict.of(move));
    }

    static MoveSummary unpack(Unpacker stored) {
        return new MoveSummary(
                stored.flag() ? Side.WHITE : Side.BLACK,
                Priority.values()[stored.code()],
                stored.flag(),
                Verdict.unpack(stored));
    }

    Packer pack(Packer stored) {
        return verdict.pack(
                stored.flag(color == Side.WHITE).code(speed.ordinal()).flag(resultSignal));
    }

    /** Whether the first search left it without a verdict, as where it fell to the classifier. */
    boolean lacksVerdict() {
        return !resultSignal && !verdict.judged();
    }
}
