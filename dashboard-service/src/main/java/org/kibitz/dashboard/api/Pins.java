package org.kibitz.dashboard.api;

import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.RequestOptions;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.shell.DashboardSettings;
import org.kibitz.events.Json;

/** Tells the eval service which games are being watched. A pin lapses by itself, so none is ever taken back. */
@Singleton
public class Pins {
    private static final System.Logger LOG = System.getLogger(Pins.class.getName());
    private static final int MOST = 32;
    private static final int SECONDS = 30;
    private static final Duration RENEW_AFTER = Duration.ofSeconds(10);
    private static final long TIMEOUT_MS = 5_000;

    private final HttpClient client;
    private final String url;
    private final @Nullable String token;
    private final Map<String, Instant> sent = new HashMap<>();
    private volatile boolean failing;

    Pins(
            Vertx vertx,
            DashboardSettings settings,
            Access access,
            @ConfigProperty(name = "quarkus.http.host") String host,
            @ConfigProperty(name = "quarkus.http.port") int port)
            throws UnknownHostException {
        boolean together = settings.ingestUrl().equals("none");
        this.client = vertx.createHttpClient();
        this.url = (together ? ownAddress(host, port) : settings.evalUrl().replaceFirst("/+$", "")) + "/api/pins";
        this.token = together ? access.ownToken() : null;
    }

    /** Returns at once. To be called from one thread. */
    public void renew(List<String> watched) {
        Instant now = Instant.now();
        sent.values().removeIf(time -> time.plus(RENEW_AFTER).isBefore(now));
        watched.stream().limit(MOST).forEach(gameId -> {
            if (sent.putIfAbsent(gameId, now) == null) {
                pin(gameId);
            }
        });
    }

    private void pin(String gameId) {
        RequestOptions options = new RequestOptions()
                .setMethod(HttpMethod.POST)
                .setAbsoluteURI(url)
                .putHeader("Content-Type", "application/json")
                .setConnectTimeout(TIMEOUT_MS)
                .setIdleTimeout(TIMEOUT_MS);
        if (token != null) {
            options.putHeader("Authorization", "Bearer " + token);
        }
        Buffer body = Buffer.buffer(Json.write(Map.of("gameId", gameId, "seconds", SECONDS)));
        client.request(options)
                .compose(request ->
                        request.send(body).compose(answer -> answer.end().map(answer.statusCode())))
                .onComplete(outcome -> {
                    boolean failed = outcome.failed() || outcome.result() >= 300;
                    if (failed && !failing) {
                        LOG.log(
                                System.Logger.Level.WARNING,
                                "Watched games are not being pinned for deep analysis: "
                                        + (outcome.failed() ? outcome.cause() : "status " + outcome.result()));
                    }
                    failing = failed;
                });
    }

    private static String ownAddress(String host, int port) throws UnknownHostException {
        InetAddress address = InetAddress.getByName(host);
        String text = address.isAnyLocalAddress() ? "127.0.0.1" : address.getHostAddress();
        return "http://" + (text.contains(":") ? "[" + text + "]" : text) + ":" + port;
    }
}
