package org.kibitz.dashboard.shell;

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
import io.vertx.ext.web.Router;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;

/**
 * Passes pushes on to an ingest service that runs apart. These are Vert.x routes so that they can be left out where
 * ingest's own resources serve the same paths.
 */
@Singleton
class IngestForwarder {
    static final int MAX_BODY_BYTES = 16 << 20;

    private static final int CONNECT_MS = 3_000;
    private static final int CONNECTIONS = 64;
    private static final List<String> PATHS = List.of("/api/pgn", "/api/updates");
    private static final List<String> PASSED_ON =
            List.of("Content-Type", "Content-Encoding", "Accept", "Authorization");
    private static final List<String> PASSED_BACK = List.of("Content-Type", "Retry-After", "WWW-Authenticate");

    private final Vertx vertx;
    private final String ingestUrl;
    private final long timeoutMs;

    IngestForwarder(Vertx vertx, DashboardSettings settings) {
        this.vertx = vertx;
        this.ingestUrl = settings.ingestUrl().replaceFirst("/+$", "");
        this.timeoutMs = settings.ingestTimeout().toMillis();
    }

    void register(@Observes Router router) {
        if (ingestUrl.equals("none")) {
            return;
        }
        if (!ingestUrl.matches("https?://[^\\s/?#@]+(/[^\\s?#]*)?")) {
            throw new IllegalArgumentException("kibitz.dashboard.ingest-url must be an HTTP address such as "
                    + "http://127.0.0.1:8081, or none, not " + ingestUrl);
        }
        HttpClient client = vertx.createHttpClient(
                new HttpClientOptions().setConnectTimeout(CONNECT_MS), new PoolOptions().setHttp1MaxSize(CONNECTIONS));
        for (String path : PATHS) {
            // Ahead of Quarkus's own size check, whose refusal names no cause.
            router.post(path).order(WriteGuard.ORDER + 1).handler(context -> receive(client, path, context.request()));
            router.route(path)
                    .handler(context -> Problem.of(405, path + " takes only POST")
                            .send(context.response().putHeader("Allow", "POST")));
        }
    }

    private void receive(HttpClient client, String path, HttpServerRequest request) {
        Buffer body = Buffer.buffer();
        HttpServerResponse response = request.response();
        request.handler(part -> {
            if (response.ended()) {
                return;
            }
            if (body.length() + part.length() > MAX_BODY_BYTES) {
                Problem.of(413, "a push can have at most 16 MB; send it in parts")
                        .send(response);
            } else {
                body.appendBuffer(part);
            }
        });
        request.endHandler(end -> {
            if (!response.ended()) {
                forward(client, path, request, body);
            }
        });
        if ("100-continue".equalsIgnoreCase(request.getHeader("Expect"))) {
            response.writeContinue();
        }
        request.resume();
    }

    private void forward(HttpClient client, String path, HttpServerRequest request, Buffer body) {
        RequestOptions options = new RequestOptions()
                .setMethod(HttpMethod.POST)
                .setAbsoluteURI(ingestUrl + path + (request.query() == null ? "" : "?" + request.query()))
                .setHeaders(only(PASSED_ON, request.headers()))
                .setConnectTimeout(timeoutMs)
                .setIdleTimeout(timeoutMs);
        client.request(options)
                .compose(push -> push.send(body).compose(answer -> relay(answer, request.response())))
                .onFailure(error -> {
                    if (!request.response().headWritten()) {
                        Problem.of(502, "the ingest service at " + ingestUrl + " did not answer: " + error.getMessage())
                                .send(request.response().putHeader("Retry-After", "5"));
                    }
                });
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
