package org.kibitz.dashboard.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.websockets.next.OnClose;
import io.quarkus.websockets.next.OnOpen;
import io.quarkus.websockets.next.OnTextMessage;
import io.quarkus.websockets.next.WebSocket;
import io.quarkus.websockets.next.WebSocketConnection;
import io.smallrye.common.annotation.NonBlocking;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import jakarta.enterprise.context.SessionScoped;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.Parameters;
import org.kibitz.dashboard.shell.DashboardSettings;
import org.kibitz.dashboard.view.GameView;
import org.kibitz.dashboard.view.StreamQuery;
import org.kibitz.events.Json;

/** The event stream over a WebSocket, with many subscriptions on one connection. An instance serves one, on its event loop. */
@WebSocket(path = "/api/ws")
@SessionScoped
public class EventSocket {
    private static final int MAX_SUBSCRIPTIONS = 32;

    /** Each subscription has one at most, so only a client that keeps asking and never reads comes to this. */
    private static final int MAX_UNWRITTEN_BATCHES = 100;

    private final GameView view;
    private final DashboardSettings settings;
    private final Vertx vertx;
    private final Counter cutOffs;
    private final Map<String, SocketSubscription> subscriptions = new HashMap<>();
    private final AtomicInteger unwritten = new AtomicInteger();
    private long heartbeat = -1;
    private boolean closed;

    /** @param query the parameters of the event stream */
    record Request(
            @Nullable String subscribe,
            @Nullable String unsubscribe,
            @Nullable Map<String, String> query) {}

    record Refusal(@Nullable String subscription, Map<String, Object> problem) {}

    EventSocket(GameView view, DashboardSettings settings, Vertx vertx, MeterRegistry metrics) {
        this.view = view;
        this.settings = settings;
        this.vertx = vertx;
        this.cutOffs = EventsResource.cutOffCounter(metrics);
    }

    @OnOpen
    @NonBlocking
    void open() {
        heartbeat = vertx.setPeriodic(
                settings.heartbeat().toMillis(),
                timer -> subscriptions.values().forEach(each -> view.heartbeat(each.subscription())));
    }

    @OnTextMessage
    @NonBlocking
    void receive(String text, WebSocketConnection connection) {
        String name = null;
        try {
            Request request = Json.read(text.getBytes(UTF_8), Request.class);
            name = request.subscribe();
            if ((name == null) == (request.unsubscribe() == null)) {
                throw new IllegalArgumentException("a message has either subscribe or unsubscribe, with a name");
            }
            end(subscriptions.remove(name == null ? request.unsubscribe() : name));
            if (name != null && !closed) {
                subscribe(name, requireNonNullElse(request.query(), Map.of()), connection);
            }
        } catch (IllegalArgumentException e) {
            Refusal refusal = new Refusal(name, Map.of("status", 400, "detail", String.valueOf(e.getMessage())));
            write(connection, List.of(new String(Json.write(refusal), UTF_8)), () -> {});
        }
    }

    @OnClose
    @NonBlocking
    void close() {
        closed = true;
        vertx.cancelTimer(heartbeat);
        subscriptions.values().forEach(this::end);
        subscriptions.clear();
    }

    private void subscribe(String name, Map<String, String> parameters, WebSocketConnection connection) {
        if (subscriptions.size() >= MAX_SUBSCRIPTIONS) {
            throw new IllegalArgumentException("a connection can have at most " + MAX_SUBSCRIPTIONS + " subscriptions");
        }
        Parameters given = new Parameters(key -> List.of(requireNonNullElse(parameters.get(key), "")));
        StreamQuery query = StreamQuery.of(
                given, connection.userData().get(EventSocketHandshake.CLIENT).level());
        SocketSubscription sender = new SocketSubscription(
                name,
                (messages, written) -> write(connection, messages, written),
                vertx.getOrCreateContext(),
                settings.clientBuffer().asLongValue(),
                () -> cutOff(connection));
        subscriptions.put(name, sender);
        view.subscribe(sender.subscription(), query, given.text("lastEventId"));
    }

    private void write(WebSocketConnection connection, List<String> messages, Runnable written) {
        if (unwritten.incrementAndGet() > MAX_UNWRITTEN_BATCHES) {
            cutOff(connection);
            return;
        }
        List<Uni<Void>> writes =
                messages.stream().map(message -> connection.sendText(message)).toList();
        Uni.join()
                .all(writes)
                .andFailFast()
                .subscribe()
                .with(
                        done -> {
                            unwritten.decrementAndGet();
                            written.run();
                        },
                        failure -> connection
                                .userData()
                                .get(EventSocketHandshake.CLIENT)
                                .abort()
                                .run());
    }

    private void cutOff(WebSocketConnection connection) {
        cutOffs.increment();
        connection.userData().get(EventSocketHandshake.CLIENT).abort().run();
    }

    private void end(@Nullable SocketSubscription sender) {
        if (sender != null) {
            sender.stop();
            view.unsubscribe(sender.subscription());
        }
    }
}
