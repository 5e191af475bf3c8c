package org.kibitz.dashboard.view;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The bytes of an event, which clients share. Where building them may read the database, that is put off. */
final class Frame {
    /** What a frame counts as until it is built: about a move's. */
    private static final int TYPICAL_BYTES = 2_000;

    private final Supplier<byte[]> builder;
    private volatile byte @Nullable [] bytes;

    private Frame(Supplier<byte[]> builder) {
        this.builder = builder;
    }

    /** @param builder gives no bytes where there is nothing to send after all */
    static Frame deferred(Supplier<byte[]> builder) {
        return new Frame(builder);
    }

    static Frame of(byte[] bytes) {
        Frame frame = new Frame(() -> bytes);
        frame.bytes = bytes;
        return frame;
    }

    static Frame of(boolean buildNow, Supplier<byte[]> builder) {
        return buildNow ? of(builder.get()) : deferred(builder);
    }

    /** Null until it is built. */
    byte @Nullable [] bytes() {
        return bytes;
    }

    int size() {
        byte[] built = bytes;
        return built == null ? TYPICAL_BYTES : built.length;
    }

    synchronized void build() {
        if (bytes == null) {
            bytes = builder.get();
        }
    }
}
