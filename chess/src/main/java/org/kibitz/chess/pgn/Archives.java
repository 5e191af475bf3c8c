package org.kibitz.chess.pgn;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.zip.GZIPInputStream;

/** Knows a compressed stream by its first bytes. */
public final class Archives {
    static final String DAMAGED = "the archive is truncated or damaged";

    private static final int MAGIC_BYTES = 4;

    /** An archive holds more than may be read. */
    public static final class TooLarge extends IOException {
        private static final long serialVersionUID = 1L;

        TooLarge(String message) {
            super(message);
        }
    }

    private Archives() {}

    /**
     * The content of a gzip or Zstandard stream; the same bytes for any other. That includes a zip archive, whose
     * members {@link PgnReader} reads one by one.
     *
     * @throws IOException also for a kind of archive that is not read
     */
    public static InputStream unpack(InputStream in) throws IOException {
        PushbackInputStream whole = peekable(in);
        String magic = magic(whole);
        if (magic.startsWith("\037\213")) {
            return new GZIPInputStream(whole, 1 << 16);
        }
        // The second is a skippable frame, with which parallel compressors start.
        if (magic.equals("(\265/\375") || magic.endsWith("*M\030")) {
            return new ZstdInputStreamNoFinalizer(whole);
        }
        if (magic.matches("BZh[1-9]|\3757zX|7z\274\257|Rar!")) {
            throw new IOException("only zip, gzip and Zstandard archives are read; unpack this one first");
        }
        return whole;
    }

    /**
     * As {@link #unpack(InputStream)}, and checks that a zip archive is whole.
     *
     * @throws TooLarge if the content, or a zip archive's members together, have more bytes than so many
     */
    public static byte[] unpack(byte[] file, int mostBytes) throws IOException {
        byte[] content;
        try (InputStream in = unpack(new ByteArrayInputStream(file))) {
            content = in.readNBytes(mostBytes + 1);
        }
        if (content.length > mostBytes) {
            throw largerThan(mostBytes);
        }
        try (ArchiveEntries members = new ArchiveEntries(new ByteArrayInputStream(content), "", mostBytes)) {
            while (members.next(warning -> {}) != null) {
                // Skipping a member still unpacks and checks it.
            }
        }
        return content;
    }

    static TooLarge largerThan(long bytes) {
        return new TooLarge("it unpacks to more than " + (bytes >> 20) + " MB");
    }

    public static boolean isZip(byte[] file) throws IOException {
        return isZip(peekable(new ByteArrayInputStream(file)));
    }

    static boolean isZip(PushbackInputStream in) throws IOException {
        return magic(in).matches("PK(?:\003\004|\005\006)");
    }

    static PushbackInputStream peekable(InputStream in) {
        return new PushbackInputStream(in, MAGIC_BYTES) {
            /** Never 0, or gzip takes a pause in a pipe, between two members, for the end. */
            @Override
            public int available() {
                return 1;
            }
        };
    }

    private static String magic(PushbackInputStream in) throws IOException {
        byte[] head = in.readNBytes(MAGIC_BYTES);
        in.unread(head);
        return new String(head, ISO_8859_1);
    }
}
