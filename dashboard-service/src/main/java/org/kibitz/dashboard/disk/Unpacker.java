package org.kibitz.dashboard.disk;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Reads the parts that a {@link Packer} was given, in the same order. */
public final class Unpacker {
    private final ByteBuffer buffer;

    Unpacker(byte[] bytes, int from) {
        buffer = ByteBuffer.wrap(bytes, from, bytes.length - from);
    }

    public Unpacker(byte[] bytes) {
        this(bytes, 0);
    }

    public int code() {
        return buffer.get();
    }

    public boolean flag() {
        return code() != 0;
    }

    public int integer() {
        return buffer.getInt() ^ Integer.MIN_VALUE;
    }

    public long number() {
        return buffer.getLong() ^ Long.MIN_VALUE;
    }

    public double real() {
        return buffer.getDouble();
    }

    public Instant time() {
        long seconds = number();
        return Instant.ofEpochSecond(seconds, integer());
    }

    public String text() {
        return new String(take(integer()), UTF_8);
    }

    public @Nullable String optionalText() {
        return flag() ? text() : null;
    }

    public boolean hasMore() {
        return buffer.hasRemaining();
    }

    public byte[] rest() {
        return take(buffer.remaining());
    }

    public String restAsText() {
        return new String(rest(), UTF_8);
    }

    private byte[] take(int length) {
        byte[] bytes = new byte[length];
        buffer.get(bytes);
        return bytes;
    }
}
