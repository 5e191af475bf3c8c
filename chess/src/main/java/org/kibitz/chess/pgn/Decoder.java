package org.kibitz.chess.pgn;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.luben.zstd.ZstdIOException;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/**
 * Turns bytes, compressed or not, into text. A byte that is not UTF-8 is read as Latin-1 (Windows-1252), so files
 * pasted together from both work. A broken archive ends the text and leaves a note in {@link #damage()}.
 */
final class Decoder implements Closeable {
    private static final Charset LATIN = Charset.forName("windows-1252");
    private static final int SNIFFED_BYTES = 4;

    private final ByteBuffer bytes = ByteBuffer.allocate(1 << 15).limit(0);
    private InputStream in;
    private boolean unpacked;
    private boolean ended;
    private @Nullable CharsetDecoder charset;
    private @Nullable String damage;

    Decoder(InputStream in) {
        this.in = in;
    }

    /** Adds at least one character to a buffer with room for two, or returns false at the end. */
    boolean read(CharBuffer out) throws IOException {
        if (charset == null) {
            while (!ended && bytes.remaining() < SNIFFED_BYTES) {
                fill();
            }
            charset = sniff();
        }
        int before = out.position();
        while (true) {
            while (charset.decode(bytes, out, ended).isError() && out.hasRemaining()) {
                out.put(new String(new byte[] {bytes.get()}, LATIN));
            }
            if (out.position() > before || ended) {
                return out.position() > before;
            }
            fill();
        }
    }

    /** Why the text ended early, if it did. */
    @Nullable
    String damage() {
        return damage;
    }

    private CharsetDecoder sniff() {
        if (bytes.remaining() >= 2) {
            int pair = bytes.getShort(0) & 0xFFFF;
            if (pair == 0xFEFF || (pair != 0 && pair < 0x100)) {
                return UTF_16BE.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);
            }
            if (pair == 0xFFFE || (pair != 0 && (pair & 0xFF) == 0)) {
                return UTF_16LE.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);
            }
        }
        return UTF_8.newDecoder();
    }

    private void fill() throws IOException {
        bytes.compact();
        try {
            if (!unpacked) {
                unpacked = true;
                in = Archives.unpack(in);
            }
            int count = in.read(bytes.array(), bytes.position(), bytes.remaining());
            ended = count < 0;
            bytes.position(bytes.position() + Math.max(count, 0));
        } catch (EOFException | ZipException | ZstdIOException e) {
            ended = true;
            damage = "the archive is truncated or damaged";
        } finally {
            bytes.flip();
        }
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
