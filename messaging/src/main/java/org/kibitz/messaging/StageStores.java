package org.kibitz.messaging;

import java.util.Set;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.streams.state.StoreBuilder;
import org.apache.kafka.streams.state.Stores;

/**
 * The stores of one processor: its state, on RocksDB with a changelog, and its commit hooks.
 *
 * @param expiring whether games leave the state after the retention
 */
record StageStores(String state, CommitHooks hooks, boolean expiring) {
    StageStores(String state, boolean expiring) {
        this(state, new CommitHooks(state + "-commit-hook"), expiring);
    }

    Set<StoreBuilder<?>> builders() {
        return Set.of(
                Stores.keyValueStoreBuilder(Stores.persistentKeyValueStore(state), Serdes.String(), Serdes.ByteArray()),
                hooks.storeBuilder());
    }
}
