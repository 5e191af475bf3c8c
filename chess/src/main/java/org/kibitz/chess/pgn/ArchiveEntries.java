package org.kibitz.chess.pgn;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.Closeable;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PushbackInputStream;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;

/** The PGN files in an input, one after another: a zip archive's members, or else the input itself, unpacked. */
final class ArchiveEntries implements Closeable {
    static final int MAX_MEMBERS = 10_000;

    /** Of all members, also those that are skipped. */
    static final long MAX_BYTES = 16L << 30;

    private static final Pattern PGN = Pattern.compile("(?is).*\\.pgn");

    /** Folders, and what macOS adds to an archive. */
    private static final Pattern HIDDEN = Pattern.compile("(?s).*/|(?:.*/)?\\.[^/]*");

    /** @param content need not be closed, and can be read until the next member is asked for */
    record Entry(String name, InputStream content) {}

    private final String name;
    private final long mostBytes;
    private InputStream in;
    private @Nullable Zip zip;
    private boolean opened;
    private int entries;
    private int found;

    ArchiveEntries(InputStream in, String name, long mostBytes) {
        this.in = in;
        this.name = name;
        this.mostBytes = mostBytes;
    }

    /** Null after the last. */
    @Nullable
    Entry next(Consumer<String> warnings) throws IOException {
        try {
            if (!opened) {
                opened = true;
                PushbackInputStream whole = Archives.peekable(Archives.unpack(in));
                in = whole;
                if (!Archives.isZip(whole)) {
                    return new Entry(name, whole);
                }
                zip = new Zip(new EndFinder(whole));
                in = zip;
            }
            return zip == null ? null : nextIn(zip, warnings);
        } catch (EOFException | ZipException | IllegalArgumentException e) {
            boolean encrypted = String.valueOf(e.getMessage()).contains("encrypted");
            throw new IOException(encrypted ? "the archive has a password; unpack it first" : Archives.DAMAGED, e);
        }
    }

    private @Nullable Entry nextIn(Zip archive, Consumer<String> warnings) throws IOException {
        for (ZipEntry entry = archive.getNextEntry(); entry != null; entry = archive.getNextEntry()) {
            if (++entries > MAX_MEMBERS) {
                throw new Archives.TooLarge("a zip archive can have at most " + MAX_MEMBERS + " members");
            }
            String path = entry.getName();
            if (HIDDEN.matcher(path).matches()) {
                continue;
            }
            if (PGN.matcher(path).matches()) {
                found++;
                return new Entry(name + "/" + MovetextDetector.printable(path, 200), archive);
            }
            warnings.accept(name + ": skipped " + MovetextDetector.quoted(path) + ", which is no .pgn file");
        }
        if (!archive.raw.findsEnd()) {
            throw new EOFException();
        }
        if (found == 0) {
            throw new IOException("the zip archive holds no .pgn file");
        }
        return null;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    /** Detects the zip's end record, since the JDK reports no error for an archive that is cut between members. */
    private static final class EndFinder extends FilterInputStream {
        private static final int END_OF_DIRECTORY = 0x504B0506;

        private int lastBytes;
        private boolean found;

        EndFinder(InputStream in) {
            super(in);
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            int count = super.read(into, offset, length);
            for (int i = 0; i < count; i++) {
                lastBytes = (lastBytes << 8) | (into[offset + i] & 0xFF);
                found |= lastBytes == END_OF_DIRECTORY;
            }
            return count;
        }

        boolean findsEnd() throws IOException {
            transferTo(OutputStream.nullOutputStream());
            return found;
        }
    }

    /** Counts what is unpacked, since the sizes that an archive states can be false. */
    private final class Zip extends ZipInputStream {
        private final EndFinder raw;
        private long unpacked;

        Zip(EndFinder raw) {
            super(raw, ISO_8859_1);
            this.raw = raw;
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            int count = super.read(into, offset, length);
            unpacked += Math.max(count, 0);
            if (unpacked > mostBytes) {
                throw Archives.largerThan(mostBytes);
            }
            return count;
        }
    }
}
