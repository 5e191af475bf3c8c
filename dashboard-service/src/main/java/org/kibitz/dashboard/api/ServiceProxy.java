package org.kibitz.dashboard.api;

import io.vertx.core.Future;
import io.vertx.core.MultiMap;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientOptions;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.HttpMethod;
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
import java.util.Set;
import org.kibitz.http.AccessLevel;
import org.kibitz.http.Caller;
import org.kibitz.http.Problem;
import org.kibitz.http.RequestFilter;

/**
 * Passes requests on to the services that run apart. These are Vert.x routes so that they can be left out where those
 * services' own routes serve the same paths.
 */
@Singleton
class ServiceProxy {
    private static final String PLAY = "/api/play";
    private static final int CONNECT_MS = 3_000;
    private static final int CONNECTIONS = 64;
    private static final int MAX_WAITING = 4_096;
    private static final Set<HttpMethod> READS = Set.of(HttpMethod.GET, HttpMethod.HEAD, HttpMethod.OPTIONS);
    private static final List<String> PASSED_ON = List.of("Content-Type", "Content-Encoding", "Accept");
    private static final List<String> PASSED_BACK =
            List.of("Content-Type", "Retry-After", "WWW-Authenticate", "Allow", "Location");

    private final Vertx vertx;
    private final ApiSettings settings;

    private record Service(String name, String url, HttpClient client) {}

    ServiceProxy(Vertx vertx, ApiSettings settings) {
        this.vertx = vertx;
        this.settings = settings;
    }

    void register(@Observes Router router, ProxiedOpenApi openApi) {
        if (settings.ingestUrl().equals("none")) {
            return;
        }
        Service ingest = service("ingest", settings.ingestUrl());
        Service eval = service("eval", settings.evalUrl());
        Service timing = service("timing", settings.timingUrl());
        route(router, ingest, AccessLevel.WRITE, "/api/pgn", "/api/updates", "/api/sources");
        route(router, settings.playUrl().map(url -> service("play", url)).orElse(ingest), AccessLevel.WRITE, PLAY);
        route(router, eval, AccessLevel.WRITE, "/api/positions", "/api/pins", "/api/engine");
        route(router, timing, AccessLevel.READ, "/api/plans");
        openApi.include(router, vertx.createHttpClient(), List.of(ingest.url(), eval.url(), timing.url()));
    }

    /** @param toGet what a GET needs; any other method needs the write level. The services check no token themselves. */
    private void route(Router router, Service service, AccessLevel toGet, String... paths) {
        for (String path : paths) {
            router.routeWithRegex(path + "(?:/.*)?")
                    .order(RequestFilter.AFTER_AUTHENTICATION + 2)
                    .handler(context -> Caller.require(
                                    READS.contains(context.request().method()) ? toGet : AccessLevel.WRITE)
                            .handle(context))
                    .handler(context -> receive(service, context));
        }
    }

    private Service service(String name, String url) {
        if (!url.matches("https?://[^\\s/?#@]+(/[^\\s?#]*)?")) {
            throw new IllegalArgumentException("kibitz.dashboard." + name
                    + "-url must be an HTTP address such as http://127.0.0.1:8081, not " + url);
        }
        HttpClient client = vertx.createHttpClient(
                new HttpClientOptions().setConnectTimeout(CONNECT_MS),
                new PoolOptions().setHttp1MaxSize(CONNECTIONS).setMaxWaitQueueSize(MAX_WAITING));
        return new Service(name, url.replaceFirst("/+$", ""), client);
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
            if (body.length() + part.length() > RequestFilter.MAX_BODY_BYTES) {
                RequestFilter.bodyTooLarge().send(response);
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
                .onFailure(error -> Problem.of(
                                502, "the " + service.name() + " service did not answer: " + error.getMessage())
                        .send(request.response()));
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
