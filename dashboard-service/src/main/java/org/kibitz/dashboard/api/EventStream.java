package org.kibitz.dashboard.api;

import io.vertx.core.Context;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import java.util.concurrent.atomic.AtomicBoolean;
import org.kibitz.dashboard.view.Subscription;
import org.kibitz.http.Responses;

/** Sends one client its subscription, on the connection's event loop and no faster than the socket takes it. */
final class EventStream {
    private static final int CHUNK_BYTES = 64 << 10;

    private final HttpServerRequest request;
    private final HttpServerResponse response;
    private final Context loop;
    private final Runnable onCutOff;
    private final Subscription subscription;
    private final AtomicBoolean woken = new AtomicBoolean();
    private volatile boolean closed;

    EventStream(RoutingContext context, long maxBytes, Runnable onCutOff) {
        this.request = context.request();
        this.response = context.response();
        this.loop = context.vertx().getOrCreateContext();
        this.onCutOff = onCutOff;
        this.subscription = new Subscription(maxBytes, this::wake);
    }

    Subscription subscription() {
        return subscription;
    }

    void begin() {
        response.setChunked(true)
                .putHeader("Content-Type", "text/event-stream")
                .putHeader("Cache-Control", "no-cache")
                .putHeader("X-Accel-Buffering", "no")
                .drainHandler(drained -> wake())
                .write("retry: 1000\n\n");
    }

    /** May be called from any thread. */
    void close() {
        closed = true;
        Responses.abort(request);
    }

    private void wake() {
        if (!closed && woken.compareAndSet(false, true)) {
            loop.runOnContext(now -> send());
        }
    }

    /** Sends one chunk and then gives way, so that a fast client with much to read does not keep the event loop. */
    private void send() {
        woken.set(false);
        if (!closed && subscription.cutOff()) {
            onCutOff.run();
            close();
        }
        if (!writable()) {
            return;
        }
        Buffer chunk = Buffer.buffer();
        while (chunk.length() < CHUNK_BYTES) {
            byte[] frames = subscription.poll();
            if (frames == null) {
                break;
            }
            chunk.appendBytes(frames);
        }
        if (chunk.length() > 0) {
            response.write(chunk);
        }
        if (chunk.length() >= CHUNK_BYTES) {
            wake();
        }
    }

    private boolean writable() {
        return !closed && !response.closed() && !response.writeQueueFull();
    }
}
