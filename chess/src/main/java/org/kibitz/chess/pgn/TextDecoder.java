package org.kibitz.chess.pgn;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.github.luben.zstd.ZstdIOException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.Arrays;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/**
 * Turns one file's bytes into text. Its encoding is chosen once the first line that is not ASCII has come, which may
 * be far into a file or a live stream. A broken archive ends the text and leaves a note in {@link #damage()}.
 */
final class TextDecoder {
    /** How many leading bytes are needed to recognise UTF-16. */
    private static final int FIRST_BYTES = 4;

    private final ByteBuffer bytes = ByteBuffer.allocate(1 << 16).limit(0);
    private final InputStream in;
    private final @Nullable Charset given;
    private CharsetDecoder decoder = US_ASCII.newDecoder();
    private boolean begun;
    private boolean chosen;
    private boolean doubted;
    private boolean ended;
    private @Nullable String damage;

    /** @param given the encoding, should the bytes leave it open */
    TextDecoder(InputStream in, @Nullable Charset given) {
        this.in = in;
        this.given = given;
    }

    /** Adds at least one character to a buffer with room for two, or returns false at the end. */
    boolean read(CharBuffer out) throws IOException {
        while (!begun && !ended && bytes.remaining() < FIRST_BYTES) {
            fill();
        }
        begun = true;
        int before = out.position();
        while (true) {
            if (!chosen && firstNotAscii() >= 0) {
                choose();
            }
            decoder.decode(bytes, out, ended);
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

    /** A warning, for the first piece of the text that may have been decoded wrongly; else null. */
    @Nullable
    String doubt(String text) {
        String doubt = chosen && !doubted ? Encodings.doubt(text, decoder.charset(), given != null) : null;
        doubted |= doubt != null;
        return doubt;
    }

    private void choose() throws IOException {
        while (!ended && bytes.remaining() < bytes.capacity() && !endsLineAfter(firstNotAscii())) {
            fill();
        }
        chosen = true;
        decoder = Encodings.choose(Arrays.copyOfRange(bytes.array(), bytes.position(), bytes.limit()), given)
                .newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE);
    }

    private int firstNotAscii() {
        for (int i = bytes.position(); i < bytes.limit(); i++) {
            if (bytes.get(i) <= 0) {
                return i;
            }
        }
        return -1;
    }

    private boolean endsLineAfter(int from) {
        for (int i = from; i < bytes.limit(); i++) {
            if (bytes.get(i) == '\n' || bytes.get(i) == '\r') {
                return true;
            }
        }
        return false;
    }

    private void fill() throws IOException {
        bytes.compact();
        try {
            int count = in.read(bytes.array(), bytes.position(), bytes.remaining());
            ended = count < 0;
            bytes.position(bytes.position() + Math.max(count, 0));
        } catch (EOFException | ZipException | ZstdIOException e) {
            ended = true;
            damage = Archives.DAMAGED;
        } finally {
            bytes.flip();
        }
    }
}
