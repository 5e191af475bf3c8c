package org.kibitz.ingest.lichess;

import java.io.IOException;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.kibitz.ingest.live.PgnSnapshot;
import org.kibitz.ingest.live.SnapshotReader;

/**
 * The games of an endless stream. The PGN reader blocks, so it has a thread of its own, and the source's thread can
 * wait for a game with a timeout. The reader stops reading while too many games wait.
 */
final class PgnStream implements AutoCloseable {
    private static final int MAX_WAITING = 64;

    private sealed interface Item {}

    private record Game(PgnSnapshot snapshot) implements Item {}

    private record Warning(String message) implements Item {}

    private record End(@Nullable Throwable failure) implements Item {}

    private final BlockingQueue<Item> waiting = new ArrayBlockingQueue<>(MAX_WAITING);
    private final Consumer<String> warnings;
    private final Thread reader;
    private volatile boolean closed;
    private boolean ended;

    /** @param warnings called on the thread that polls */
    PgnStream(SnapshotReader games, Consumer<String> warnings) {
        this.warnings = warnings;
        reader = new Thread(() -> read(games), "pgn-stream");
        reader.setDaemon(true);
        reader.start();
    }

    /** The next game; null at the end, or if none comes in time. */
    @Nullable
    PgnSnapshot poll(long waitMs) throws IOException, InterruptedException {
        Item item = waiting.poll(waitMs, TimeUnit.MILLISECONDS);
        if (item instanceof Warning warning) {
            warnings.accept(warning.message());
        } else if (item instanceof End end) {
            ended = true;
            if (end.failure() instanceof IOException failure) {
                throw failure;
            }
            if (end.failure() != null) {
                throw new IllegalStateException("the stream's reader failed: " + end.failure(), end.failure());
            }
        }
        return item instanceof Game game ? game.snapshot() : null;
    }

    boolean ended() {
        return ended;
    }

    private void read(SnapshotReader games) {
        Throwable failure = null;
        try (games) {
            games.onWarning(message -> put(new Warning(message)));
            for (PgnSnapshot game = games.next(); game != null && !closed; game = games.next()) {
                put(new Game(game));
            }
        } catch (IOException | RuntimeException | Error e) {
            failure = e;
        }
        put(new End(failure));
    }

    private void put(Item item) {
        try {
            if (!closed) {
                waiting.put(item);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** The reader closes the connection as it stops. */
    @Override
    public void close() {
        closed = true;
        reader.interrupt();
    }
}
