package org.kibitz.chess.pgn;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.zip.GZIPInputStream;

/** Knows a compressed stream by its first bytes. */
public final class Archives {
    private static final int MAGIC_BYTES = 4;

    private Archives() {}

    /**
     * The content of a gzip or Zstandard stream; the same bytes for any other.
     *
     * @throws IOException also for a kind of archive that is not read
     */
    public static InputStream unpack(InputStream in) throws IOException {
        byte[] head = in.readNBytes(MAGIC_BYTES);
        PushbackInputStream whole = new PushbackInputStream(in, MAGIC_BYTES) {
            /** Never 0, or gzip takes a pause in a pipe, between two members, for the end. */
            @Override
            public int available() {
                return 1;
            }
        };
        whole.unread(head);
        String magic = new String(head, ISO_8859_1);
        if (magic.startsWith("\037\213")) {
            return new GZIPInputStream(whole, 1 << 16);
        }
        // The second is a skippable frame, with which parallel compressors start.
        if (magic.equals("(\265/\375") || magic.endsWith("*M\030")) {
            return new ZstdInputStreamNoFinalizer(whole);
        }
        if (magic.matches("PK\003\004|BZh[1-9]|\3757zX|7z\274\257|Rar!")) {
            throw new IOException("only gzip and Zstandard archives are read; unpack this one first");
        }
        return whole;
    }
}
