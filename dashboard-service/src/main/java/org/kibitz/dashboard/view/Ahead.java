package org.kibitz.dashboard.view;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.DeepEval;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Json;
import org.kibitz.events.PlyRecord;

/** An event that the topic of moves has brought and the join has yet to. Most are gone before a checkpoint stores them. */
final class Ahead {
    private final GameEvent event;
    private final byte[] json;
    private final Instant at;

    /** The JSON with the move's early deep result. It is not stored, since {@link Early} keeps the result. */
    private final byte @Nullable [] previewed;

    /** Guarded by the view's lock. */
    private boolean stored;

    Ahead(GameEvent event, byte[] json, Instant at) {
        this(event, json, at, null);
    }

    private Ahead(GameEvent event, byte[] json, Instant at, byte @Nullable [] previewed) {
        this.previewed = previewed;
        this.event = event;
        this.json = json;
        this.at = at;
    }

    /** The same event, with the result if that is the first for this move. */
    Ahead with(DeepEval result) {
        if (previewed != null
                || event.seq() != result.seq()
                || !(event instanceof PlyRecord move)
                || move.ply() != result.ply()) {
            return this;
        }
        Ahead copy = new Ahead(event, json, at, Json.write(move.withDeep(result.deep())));
        copy.stored = stored;
        return copy;
    }

    byte[] shownJson() {
        return previewed == null ? json : previewed;
    }

    GameEvent event() {
        return event;
    }

    byte[] json() {
        return json;
    }

    Instant at() {
        return at;
    }

    boolean stored() {
        return stored;
    }

    void markStored() {
        stored = true;
    }
}
