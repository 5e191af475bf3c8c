package org.kibitz.ingest.live;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.pgn.Archives;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.chess.pgn.PgnReader;
import org.kibitz.events.Update;
import org.kibitz.ingest.PgnUpdates;
import org.kibitz.ingest.web.HttpFetcher;

/** Reads PGN that may still be growing, and knows of each game whether its end was seen. */
public final class SnapshotReader implements Closeable {
    private static final Pattern RESULT_LAST = Pattern.compile("(?s).*\\s(?:\\*|1-0|0-1|1/2-1/2)");
    private static final int TAIL_BYTES = 16;

    private final PgnReader reader;
    private final String source;
    private final Supplier<PgnUpdates> numbering;
    private final boolean endsInResult;
    private final boolean endsLine;
    private boolean exhausted;

    private SnapshotReader(InputStream in, String name, String source, Supplier<PgnUpdates> numbering, String end) {
        this.source = source;
        this.numbering = numbering;
        this.endsInResult = RESULT_LAST.matcher(end).matches();
        this.endsLine = end.endsWith("\n") || end.endsWith("\r");
        this.reader = PgnReader.of(noticingEnd(in), name);
    }

    /** A stream on which a game comes again each time it changes. */
    public static SnapshotReader ofStream(InputStream in, String source) {
        return new SnapshotReader(in, source, source, () -> PgnUpdates.named(source), "");
    }

    /**
     * A file, in which games whose tags tie are different games.
     *
     * @param name for messages
     * @param identity the name that games with no tags take
     */
    public static SnapshotReader ofFile(byte[] file, String name, String identity, String source) throws IOException {
        byte[] text;
        try {
            text = Archives.unpack(file, HttpFetcher.MAX_BYTES);
        } catch (Archives.TooLarge e) {
            throw new IOException(name + " is too large: " + e.getMessage(), e);
        } catch (IOException e) {
            throw new IOException(name + " cannot be unpacked: " + e.getMessage(), e);
        }
        int tail = Math.min(text.length, TAIL_BYTES);
        String end =
                Archives.isZip(text) ? "\n" : new String(text, text.length - tail, tail, ISO_8859_1).replace("\0", "");
        PgnUpdates updates = PgnUpdates.named(identity);
        return new SnapshotReader(new ByteArrayInputStream(text), name, source, () -> updates, end);
    }

    /** See {@link PgnReader#encoding}. */
    public SnapshotReader encoding(@Nullable Charset charset) {
        reader.encoding(charset);
        return this;
    }

    public SnapshotReader onWarning(Consumer<String> listener) {
        reader.onWarning(listener);
        return this;
    }

    /** The next game, or null after the last. */
    public @Nullable PgnSnapshot next() throws IOException {
        PgnGame game = reader.next();
        if (game == null) {
            return null;
        }
        Update update = numbering.get().convert(game);
        update = update == null ? null : update.withIdentity(source, update.gameId(), update.tags());
        boolean ended = !game.cutShort() && (!exhausted || endsInResult || (endsLine && game.ended()));
        return new PgnSnapshot(game, update, ended, endsLine);
    }

    /** The reader looks no further than the line of a result, so it meets the end in a game that lacks one. */
    private InputStream noticingEnd(InputStream whole) {
        return new FilterInputStream(whole) {
            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                int count = super.read(into, offset, length);
                exhausted |= count < 0;
                return count;
            }
        };
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
