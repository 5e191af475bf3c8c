package org.kibitz.dashboard.view;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.archive.DeepChange;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Json;
import org.kibitz.events.PlyRecord;

/**
 * An event that the topic of moves has brought and the join has yet to. Only memory holds it.
 *
 * @param previewed the JSON with the move's deep result, if that has come before the join
 */
@SuppressWarnings("ArrayRecordComponent") // Equal only if nothing was replaced, which is what is asked.
record UnjoinedEvent(GameEvent event, byte[] json, Instant at, byte @Nullable [] previewed) {
    /** The same event, with the result if that is the first for this move. */
    UnjoinedEvent with(DeepChange result) {
        return previewed == null
                        && event instanceof PlyRecord move
                        && move.seq() == result.seq()
                        && move.ply() == result.ply()
                ? new UnjoinedEvent(event, json, at, Json.write(move.withDeep(result.deep())))
                : this;
    }

    byte[] shownJson() {
        return previewed == null ? json : previewed;
    }
}
