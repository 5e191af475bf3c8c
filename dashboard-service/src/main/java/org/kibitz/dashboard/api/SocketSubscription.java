package org.kibitz.dashboard.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.vertx.core.Context;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.kibitz.dashboard.view.Subscription;
import org.kibitz.events.Json;

/** Sends one subscription's events as WebSocket messages, on the connection's event loop and no faster than it takes them. */
final class SocketSubscription {
    private static final int BATCH_BYTES = 64 << 10;
    private static final String ID = "id: ";
    private static final String DATA = "data: ";

    private final String opening;
    private final Writer writer;
    private final Context loop;
    private final Runnable onCutOff;
    private final Subscription subscription;
    private final AtomicBoolean woken = new AtomicBoolean();
    private volatile boolean sending;
    private volatile boolean stopped;

    interface Writer {
        void write(List<String> messages, Runnable written);
    }

    SocketSubscription(String name, Writer writer, Context loop, long maxBytes, Runnable onCutOff) {
        this.opening = "{\"subscription\":" + new String(Json.write(name), UTF_8);
        this.writer = writer;
        this.loop = loop;
        this.onCutOff = onCutOff;
        this.subscription = new Subscription(maxBytes, this::wake);
    }

    Subscription subscription() {
        return subscription;
    }

    void stop() {
        stopped = true;
    }

    private void wake() {
        if (!stopped && woken.compareAndSet(false, true)) {
            loop.runOnContext(now -> send());
        }
    }

    /** Sends one batch, and the next only once that has been written. */
    private void send() {
        woken.set(false);
        if (!stopped && subscription.cutOff()) {
            stop();
            onCutOff.run();
        }
        if (stopped || sending) {
            return;
        }
        List<String> batch = new ArrayList<>();
        for (int bytes = 0; bytes < BATCH_BYTES; ) {
            byte[] events = subscription.poll();
            if (events == null) {
                break;
            }
            bytes += events.length;
            addMessages(new String(events, UTF_8), batch);
        }
        if (!batch.isEmpty()) {
            sending = true;
            writer.write(batch, () -> {
                sending = false;
                wake();
            });
        }
    }

    /** The view makes each event once for all clients, as a server-sent event whose data is one line of JSON. */
    private void addMessages(String events, List<String> batch) {
        String id = "";
        for (String line : events.lines().toList()) {
            if (line.startsWith(ID)) {
                id = ",\"id\":\"" + line.substring(ID.length()) + "\"";
            } else if (line.startsWith(DATA)) {
                batch.add(opening + id + ",\"event\":" + line.substring(DATA.length()) + "}");
                id = "";
            }
        }
    }
}
