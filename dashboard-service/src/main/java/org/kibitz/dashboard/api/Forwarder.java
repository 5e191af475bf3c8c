package org.kibitz.dashboard.api;

import io.vertx.core.Future;
import io.vertx.core.MultiMap;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientOptions;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.http.PoolOptions;
import io.vertx.core.http.RequestOptions;
import io.vertx.core.net.SocketAddress;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.kibitz.dashboard.shell.DashboardSettings;

/**
 * Passes requests on to the services that run apart. These are Vert.x routes so that they can be left out where those
 * services' own routes serve the same paths.
 */
@Singleton
class Forwarder {
    static final int MAX_BODY_BYTES = 16 << 20;

    private static final String PLAY = "/api/play";
    private static final int CONNECT_MS = 3_000;
    private static final int CONNECTIONS = 64;
    private static final List<String> PASSED_ON =
            List.of("Content-Type", "Content-Encoding", "Accept", "Authorization");
    private static final List<String> PASSED_BACK =
            List.of("Content-Type", "Retry-After", "WWW-Authenticate", "Allow", "Location");

    private final Vertx vertx;
    private final DashboardSettings settings;

    private record Service(String name, String url, HttpClient client) {}

    Forwarder(Vertx vertx, DashboardSettings settings) {
        this.vertx = vertx;
        this.settings = settings;
    }

    void register(@Observes Router router) {
        if (settings.ingestUrl().equals("none")) {
            return;
        }
        route(router, "ingest", settings.ingestUrl(), "/api/pgn", "/api/updates", "/api/sources");
        route(router, "eval", settings.evalUrl(), "/api/positions", PLAY, "/api/pins", "/api/engine");
        route(router, "timing", settings.timingUrl(), "/api/plans");
    }

    private void route(Router router, String name, String url, String... paths) {
        if (!url.matches("https?://[^\\s/?#@]+(/[^\\s?#]*)?")) {
            throw new IllegalArgumentException("kibitz.dashboard." + name
                    + "-url must be an HTTP address such as http://127.0.0.1:8081, not " + url);
        }
        HttpClient client = vertx.createHttpClient(
                new HttpClientOptions().setConnectTimeout(CONNECT_MS), new PoolOptions().setHttp1MaxSize(CONNECTIONS));
        Service service = new Service(name, url.replaceFirst("/+$", ""), client);
        for (String path : paths) {
            // After the check of players' plans, and ahead of Quarkus's own size check, whose refusal names no cause.
            router.routeWithRegex(path + "(?:/.*)?")
                    .order(Guard.ORDER + 2)
                    .handler(context -> receive(service, context));
        }
    }

    private void receive(Service service, RoutingContext context) {
        HttpServerRequest request = context.request();
        Buffer body = Buffer.buffer();
        HttpServerResponse response = request.response();
        if (request.isEnded()) {
            forward(service, context.normalizedPath(), request, body);
            return;
        }
        request.handler(part -> {
            if (response.ended()) {
                return;
            }
            if (body.length() + part.length() > MAX_BODY_BYTES) {
                Problem.of(413, "a request can have at most 16 MB; send it in parts")
                        .send(response);
            } else {
                body.appendBuffer(part);
            }
        });
        request.endHandler(end -> {
            if (!response.ended()) {
                forward(service, context.normalizedPath(), request, body);
            }
        });
        if ("100-continue".equalsIgnoreCase(request.getHeader("Expect"))) {
            response.writeContinue();
        }
        request.resume();
    }

    private void forward(Service service, String path, HttpServerRequest request, Buffer body) {
        long timeoutMs = settings.ingestTimeout().toMillis();
        RequestOptions options = new RequestOptions()
                .setMethod(request.method())
                .setAbsoluteURI(service.url() + path + (request.query() == null ? "" : "?" + request.query()))
                .setHeaders(only(PASSED_ON, request.headers()))
                .setConnectTimeout(timeoutMs)
                .setIdleTimeout(timeoutMs);
        (path.startsWith(PLAY) ? atFirstAddress(options) : Future.succeededFuture(options))
                .compose(service.client()::request)
                .compose(push -> push.send(body).compose(answer -> relay(answer, request.response())))
                .onFailure(error -> {
                    if (!request.response().headWritten()) {
                        Problem.of(502, "the " + service.name() + " service did not answer: " + error.getMessage())
                                .send(request.response().putHeader("Retry-After", "5"));
                    }
                });
    }

    /** A game against the computer lives in one instance, and Compose gives all of a service's instances one name. */
    private Future<RequestOptions> atFirstAddress(RequestOptions options) {
        return vertx.executeBlocking(
                () -> options.setServer(SocketAddress.inetSocketAddress(
                        options.getPort(), first(InetAddress.getAllByName(options.getHost())))),
                false);
    }

    /** The lowest, with IPv4 before IPv6, whatever order the name server gave. */
    static String first(InetAddress... addresses) {
        return Arrays.stream(addresses)
                .min(Comparator.comparing(
                        InetAddress::getAddress,
                        Comparator.<byte[]>comparingInt(bytes -> bytes.length).thenComparing(Arrays::compareUnsigned)))
                .orElseThrow()
                .getHostAddress();
    }

    private static Future<Void> relay(HttpClientResponse answer, HttpServerResponse response) {
        return answer.body().compose(body -> {
            response.headers().addAll(only(PASSED_BACK, answer.headers()));
            return response.setStatusCode(answer.statusCode()).end(body);
        });
    }

    private static MultiMap only(List<String> names, MultiMap headers) {
        MultiMap kept = MultiMap.caseInsensitiveMultiMap();
        names.forEach(name -> kept.add(name, headers.getAll(name)));
        return kept;
    }
}
