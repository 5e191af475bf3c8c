package org.kibitz.ingest.web;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Flow;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * An answer's bytes as they arrive. Unlike the stream that the JDK offers, a read ends on an interrupt and after a
 * silence. It holds one chunk at a time. For one thread.
 */
public final class ResponseStream extends InputStream {
    private record Chunk(
            List<ByteBuffer> bytes, boolean last, @Nullable Throwable failure) {}

    private final BlockingQueue<Chunk> arrived = new LinkedBlockingQueue<>();
    private final CompletableFuture<Flow.Subscription> subscription = new CompletableFuture<>();
    private final Deque<ByteBuffer> unread = new ArrayDeque<>();
    private final String host;
    private final long patienceNanos;
    private long heardAt = System.nanoTime();
    private boolean ended;
    private Runnable onClose = () -> {};

    ResponseStream(String host, Duration patience) {
        this.host = host;
        this.patienceNanos = patience.toNanos();
    }

    /** Runs the action once, when this is closed. */
    public ResponseStream whenClosed(Runnable action) {
        onClose = action;
        return this;
    }

    /**
     * Waits so long at most until a read would not block, and says whether that is so.
     *
     * @throws IdleTimeoutException once nothing has come for too long
     */
    boolean ready(long waitMs) throws IOException {
        long start = System.nanoTime();
        while (unread.isEmpty() && !ended) {
            long now = System.nanoTime();
            long untilSilence = patienceNanos - (now - heardAt);
            long untilLimit = TimeUnit.MILLISECONDS.toNanos(waitMs) - (now - start);
            if (!take(Math.min(untilSilence, untilLimit))) {
                if (untilSilence <= untilLimit) {
                    throw new IdleTimeoutException();
                }
                return false;
            }
        }
        return true;
    }

    private boolean take(long waitNanos) throws IOException {
        Chunk chunk;
        try {
            chunk = arrived.poll(waitNanos, TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("stopped");
        }
        if (chunk == null) {
            return false;
        }
        if (chunk.failure() != null) {
            throw new IOException("the connection to " + host + " broke", chunk.failure());
        }
        heardAt = System.nanoTime();
        ended = chunk.last();
        chunk.bytes().stream().filter(ByteBuffer::hasRemaining).forEach(unread::add);
        if (!ended) {
            subscription.join().request(1);
        }
        return true;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (length == 0) {
            return 0;
        }
        ready(Long.MAX_VALUE);
        ByteBuffer first = unread.peekFirst();
        if (first == null) {
            return -1;
        }
        int count = Math.min(length, first.remaining());
        first.get(into, offset, count);
        if (!first.hasRemaining()) {
            unread.removeFirst();
        }
        return count;
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for the connection to close.
    public void close() {
        if (!ended) {
            ended = true;
            subscription.thenAccept(Flow.Subscription::cancel);
        }
        Runnable action = onClose;
        onClose = () -> {};
        action.run();
    }

    HttpResponse.BodySubscriber<ResponseStream> subscriber() {
        return new HttpResponse.BodySubscriber<>() {
            @Override
            public CompletionStage<ResponseStream> getBody() {
                return CompletableFuture.completedFuture(ResponseStream.this);
            }

            @Override
            public void onSubscribe(Flow.Subscription given) {
                subscription.complete(given);
                given.request(1);
            }

            @Override
            public void onNext(List<ByteBuffer> bytes) {
                arrived.add(new Chunk(bytes, false, null));
            }

            @Override
            public void onError(Throwable failure) {
                arrived.add(new Chunk(List.of(), true, failure));
            }

            @Override
            public void onComplete() {
                arrived.add(new Chunk(List.of(), true, null));
            }
        };
    }
}
