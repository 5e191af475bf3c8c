package org.kibitz.chess.pgn;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads games one at a time from PGN as people save it: plain, gzip, Zstandard or zip. Memory does not grow with the
 * input. A bad game comes back with its {@link PgnGame#error()}, and the next is read as usual. Not thread-safe.
 */
public final class PgnReader implements Closeable {
    static final int MAX_PLIES = 6_000;
    static final int MAX_TAGS = 256;
    static final int MAX_TAG_LENGTH = 4_096;
    static final int MAX_COMMENT_LENGTH = 1_000_000;

    private final ArchiveEntries members;
    private Consumer<String> warnings = warning -> {};
    private @Nullable Charset encoding;
    private @Nullable Parser parser;
    private @Nullable String binary;
    private boolean anyGame;
    private boolean ended;

    private PgnReader(InputStream in, String name) {
        this.members = new ArchiveEntries(in, name, ArchiveEntries.MAX_BYTES);
    }

    public static PgnReader open(Path file) throws IOException {
        return of(Files.newInputStream(file), file.toString());
    }

    /** Reads a stream, and closes it when closed. Messages call it by this name. */
    public static PgnReader of(InputStream in, String name) {
        return new PgnReader(in, name);
    }

    /** Sends what costs no game, such as stray text, to a listener: one line each, with file and line. */
    public PgnReader onWarning(Consumer<String> listener) {
        warnings = listener;
        return this;
    }

    /** Names the encoding of a file whose bytes do not show that it is UTF-8 or UTF-16; null to have it guessed. */
    public PgnReader encoding(@Nullable Charset charset) {
        encoding = charset;
        return this;
    }

    /**
     * The next game, or null after the last. An archive that breaks off between games gives one more, cut short.
     *
     * @throws IOException if the input itself cannot be read, or is no text
     */
    public @Nullable PgnGame next() throws IOException {
        while (!ended) {
            PgnGame game = parser == null ? null : parser.next();
            if (game != null) {
                anyGame = true;
                return game;
            }
            nextMember();
        }
        if (!anyGame && binary != null) {
            throw new IOException(binary + " is not PGN: it holds binary data, as a picture or a document does");
        }
        return null;
    }

    private void nextMember() throws IOException {
        if (parser != null && parser.skippedBinary()) {
            binary = parser.name();
        }
        ArchiveEntries.Entry member = parser != null && parser.damaged() ? null : members.next(this::warn);
        ended = member == null;
        if (member != null) {
            parser = new Parser(new TextDecoder(member.content(), encoding), member.name(), this::warn);
        }
    }

    private void warn(String warning) {
        warnings.accept(warning);
    }

    @Override
    public void close() throws IOException {
        members.close();
    }
}
