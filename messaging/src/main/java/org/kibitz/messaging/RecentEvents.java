package org.kibitz.messaging;

import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.GameEvent;

/**
 * The game events that this process has just written or read, known by their bytes. Where services share a process,
 * most of what one reads another wrote a moment ago, and it need not be parsed again. They are held weakly, so the
 * garbage collector never has to copy them. Thread-safe.
 */
final class RecentEvents {
    private static final int SLOTS = 1 << 14;

    private final AtomicReferenceArray<WeakReference<Entry>> slots = new AtomicReferenceArray<>(SLOTS);

    private record Entry(ByteBuffer json, GameEvent event) {}

    /** The caller must not change the bytes afterwards. */
    void put(byte[] json, GameEvent event) {
        slots.lazySet(slot(json), new WeakReference<>(new Entry(ByteBuffer.wrap(json), event)));
    }

    @Nullable
    GameEvent get(byte[] json) {
        WeakReference<Entry> held = slots.get(slot(json));
        Entry entry = held == null ? null : held.get();
        return entry != null && entry.json().equals(ByteBuffer.wrap(json)) ? entry.event() : null;
    }

    private static int slot(byte[] json) {
        CRC32C checksum = new CRC32C();
        checksum.update(json);
        return (int) checksum.getValue() & (SLOTS - 1);
    }
}
