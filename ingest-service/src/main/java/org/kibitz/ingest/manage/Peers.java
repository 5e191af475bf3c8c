package org.kibitz.ingest.manage;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The ingest instances that are alive, this one included. All read the same heartbeats in the same order, stamped by
 * the broker's clock, so they agree on who is oldest without a word more.
 */
final class Peers {
    /** An instance that has not been heard for so long is taken for dead. */
    static final long LEASE_MS = 10_000;

    private record Peer(Heartbeat last, long rank, long heardAt) {}

    private final String self;
    private final Map<String, Peer> alive = new HashMap<>();

    Peers(String self) {
        this.self = self;
    }

    void heard(Heartbeat heartbeat, long position, long at) {
        String instance = heartbeat.instance();
        Peer before = alive.get(instance);
        if (heartbeat.leaving()) {
            alive.remove(instance);
            return;
        }
        long rank = heartbeat.rank() != null ? heartbeat.rank() : before != null ? before.rank() : position;
        if (instance.equals(self) && before != null && at - before.heardAt() > LEASE_MS / 2) {
            // Kafka may have been away, and then nobody could be heard.
            alive.replaceAll((name, peer) -> new Peer(peer.last(), peer.rank(), at));
        }
        alive.put(instance, new Peer(heartbeat, rank, at));
        if (instance.equals(self)) {
            alive.values().removeIf(peer -> at - peer.heardAt() > LEASE_MS);
        }
    }

    /** This instance's; null until it has heard itself, and so all that came before it. */
    @Nullable
    Long rank() {
        Peer own = alive.get(self);
        return own == null ? null : own.rank();
    }

    /** Each one's last heartbeat, the oldest instance first. */
    List<Heartbeat> byAge() {
        return rank() == null
                ? List.of()
                : alive.values().stream()
                        .sorted(Comparator.comparingLong(Peer::rank))
                        .map(Peer::last)
                        .toList();
    }
}
