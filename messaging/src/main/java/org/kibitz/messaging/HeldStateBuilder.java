package org.kibitz.messaging;

import java.util.Map;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.streams.state.StoreBuilder;
import org.apache.kafka.streams.state.Stores;

/** Builds a {@link HeldState} on RocksDB, with a changelog. */
record HeldStateBuilder(String name) implements StoreBuilder<HeldState> {
    @Override
    public HeldState build() {
        return new HeldState(
                Stores.keyValueStoreBuilder(Stores.persistentKeyValueStore(name), Serdes.String(), Serdes.ByteArray())
                        .build());
    }

    @Override
    public Map<String, String> logConfig() {
        return Map.of();
    }

    @Override
    public boolean loggingEnabled() {
        return true;
    }

    @Override
    public StoreBuilder<HeldState> withCachingEnabled() {
        return this;
    }

    @Override
    public StoreBuilder<HeldState> withCachingDisabled() {
        throw new UnsupportedOperationException("the state is always cached");
    }

    @Override
    public StoreBuilder<HeldState> withLoggingEnabled(Map<String, String> config) {
        throw new UnsupportedOperationException("the changelog's settings are fixed");
    }

    @Override
    public StoreBuilder<HeldState> withLoggingDisabled() {
        throw new UnsupportedOperationException("the state is always logged");
    }
}
