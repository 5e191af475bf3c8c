package org.kibitz.eval.deep;

import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import org.kibitz.events.Pin;

/** The pins that hold. Guarded by the {@link DeepScheduler}. */
final class Pins {
    static final int CAPACITY = 1000;

    private final Map<String, Instant> expiries = new HashMap<>();

    /** Never shortens a pin. When there are too many, the one that would expire first goes. */
    void add(Pin pin) {
        expiries.merge(pin.gameId(), pin.expiresAt(), (one, other) -> one.isAfter(other) ? one : other);
        if (expiries.size() > CAPACITY) {
            expiries.remove(Collections.min(expiries.entrySet(), Map.Entry.comparingByValue())
                    .getKey());
        }
    }

    boolean holds(String gameId, Instant now) {
        return expiries.getOrDefault(gameId, Instant.MIN).isAfter(now);
    }

    int count(Instant now) {
        return (int) expiries.values().stream().filter(now::isBefore).count();
    }
}
