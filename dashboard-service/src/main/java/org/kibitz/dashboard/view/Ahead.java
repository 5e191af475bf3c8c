package org.kibitz.dashboard.view;

import java.time.Instant;
import org.kibitz.events.GameEvent;

/** An event that the topic of moves has brought and the join has yet to. Most are gone before a checkpoint stores them. */
final class Ahead {
    private final GameEvent event;
    private final byte[] json;
    private final Instant at;

    /** Guarded by the view's lock. */
    private boolean stored;

    Ahead(GameEvent event, byte[] json, Instant at) {
        this.event = event;
        this.json = json;
        this.at = at;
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
