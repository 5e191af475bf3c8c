package org.kibitz.dashboard.disk;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes that are made together or not at all. Not thread-safe. */
public final class Batch {
    private static final byte[] NOTHING = {};

    private final List<Write> writes = new ArrayList<>();
    private final List<Runnable> sequels = new ArrayList<>();

    /** @param value null deletes the row */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Write(byte[] key, byte @Nullable [] value) {}

    public Batch put(Packer key) {
        return put(key, NOTHING);
    }

    public Batch put(Packer key, Packer value) {
        return put(key, value.bytes());
    }

    public Batch put(Packer key, byte[] value) {
        writes.add(new Write(key.bytes(), value));
        return this;
    }

    public Batch delete(Packer key) {
        writes.add(new Write(key.bytes(), null));
        return this;
    }

    /** Runs only once the batch is written, so that memory never says more than the disk does. */
    public Batch then(Runnable sequel) {
        sequels.add(sequel);
        return this;
    }

    List<Write> writes() {
        return writes;
    }

    void written() {
        sequels.forEach(Runnable::run);
    }
}
