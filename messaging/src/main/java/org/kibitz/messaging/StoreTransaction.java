package org.kibitz.messaging;

import java.util.HashMap;
import java.util.Map;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.kibitz.stage.Store;

/** One call's view of a task's state. Its writes take effect only on {@link #commit}. */
final class StoreTransaction implements Store {
    private final StateCache state;
    private final LongSupplier expiredSeq;
    private final Map<String, StateCache.Write> writes = new HashMap<>();

    StoreTransaction(StateCache state, LongSupplier expiredSeq) {
        this.state = state;
        this.expiredSeq = expiredSeq;
    }

    @Override
    public <V> @Nullable V get(String key, Class<V> type) {
        StateCache.Write write = writes.get(key);
        return write == null ? state.get(key, type) : type.cast(write.value());
    }

    @Override
    public void put(String key, Object value) {
        writes.put(key, new StateCache.Write(value, false));
    }

    @Override
    public void add(String key, Object value) {
        writes.put(key, new StateCache.Write(value, !writes.containsKey(key)));
    }

    @Override
    public void delete(String key) {
        writes.put(key, new StateCache.Write(null, false));
    }

    @Override
    public long expiredSeq() {
        return expiredSeq.getAsLong();
    }

    boolean isEmpty() {
        return writes.isEmpty();
    }

    void commit() {
        writes.forEach(state::write);
    }
}
