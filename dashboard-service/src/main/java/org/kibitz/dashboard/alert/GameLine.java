package org.kibitz.dashboard.alert;

import org.jspecify.annotations.Nullable;
import org.kibitz.events.PlyRecord;

/** A game's moves as they stand now. */
public interface GameLine {
    int plies();

    boolean finished();

    /** The record with its best deep result; null if the line has no such ply, or its record is not known. */
    @Nullable
    PlyRecord at(int ply);
}
