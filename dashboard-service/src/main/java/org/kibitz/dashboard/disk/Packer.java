package org.kibitz.dashboard.disk;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Builds a key or a value for {@link Unpacker} to read. Numbers and times sort as their bytes do. */
public final class Packer {
    private ByteBuffer buffer = ByteBuffer.allocate(96);

    public Packer code(int code) {
        room(1).put((byte) code);
        return this;
    }

    public Packer flag(boolean flag) {
        return code(flag ? 1 : 0);
    }

    public Packer integer(int number) {
        room(Integer.BYTES).putInt(number ^ Integer.MIN_VALUE);
        return this;
    }

    public Packer number(long number) {
        room(Long.BYTES).putLong(number ^ Long.MIN_VALUE);
        return this;
    }

    public Packer real(double number) {
        room(Double.BYTES).putDouble(number);
        return this;
    }

    public Packer time(Instant time) {
        return number(time.getEpochSecond()).integer(time.getNano());
    }

    /** With its length, so that it is no other text's beginning. */
    public Packer text(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        return integer(bytes.length).rest(bytes);
    }

    public Packer optionalText(@Nullable String text) {
        return text == null ? flag(false) : flag(true).text(text);
    }

    /** The last part, which needs no length. */
    public Packer rest(String text) {
        return rest(text.getBytes(UTF_8));
    }

    public Packer rest(byte[] bytes) {
        room(bytes.length).put(bytes);
        return this;
    }

    public byte[] bytes() {
        byte[] bytes = new byte[buffer.position()];
        buffer.get(0, bytes);
        return bytes;
    }

    private ByteBuffer room(int more) {
        if (buffer.remaining() < more) {
            buffer = ByteBuffer.allocate(2 * buffer.position() + more).put(buffer.flip());
        }
        return buffer;
    }
}
