package org.kibitz.http;

import io.quarkus.vertx.http.runtime.cors.CORSConfig;
import io.quarkus.vertx.http.runtime.cors.CORSFilter;
import io.quarkus.vertx.http.security.CORS;
import io.vertx.core.Handler;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Set;

/** The checks that every request passes before its route: URL, origin, size, and a token for the metrics. */
@Singleton
public class RequestFilter {
    /** The first order at which a Vert.x handler knows its {@link Caller}. */
    public static final int AFTER_AUTHENTICATION = -90;

    public static final int MAX_BODY_BYTES = 16 << 20;

    private static final int FIRST = -1_000;
    private static final Set<HttpMethod> READS = Set.of(HttpMethod.GET, HttpMethod.HEAD, HttpMethod.OPTIONS);

    private final AccessPolicy policy;
    private final Handler<RoutingContext> readCors = cors(Set.of("GET", "HEAD", "OPTIONS"));
    private final Handler<RoutingContext> writeCors =
            cors(Set.of("GET", "HEAD", "OPTIONS", "POST", "PUT", "PATCH", "DELETE"));

    RequestFilter(AccessPolicy policy) {
        this.policy = policy;
    }

    public static Problem bodyTooLarge() {
        return Problem.of(413, "a request can have at most 16 MB; send it in parts");
    }

    void register(@Observes Router router) {
        router.route().order(FIRST).handler(RequestFilter::checkUrl).handler(this::checkOrigin);
        router.route("/q/metrics*").order(AFTER_AUTHENTICATION).handler(Caller.require(AccessLevel.READ));
        router.route().order(AFTER_AUTHENTICATION).handler(RequestFilter::checkSize);
    }

    private static void checkUrl(RoutingContext context) {
        HttpServerRequest request = context.request();
        context.response().putHeader("X-Content-Type-Options", "nosniff").putHeader("Referrer-Policy", "same-origin");
        // Many clients read no answer until they have sent their whole body, so the rest of a refused one is dropped.
        context.addEndHandler(answered -> {
            if (!request.isEnded()) {
                request.handler(null).resume();
            }
        });
        try {
            context.normalizedPath();
            request.params();
        } catch (IllegalArgumentException e) {
            Problem.badRequest("the URL is malformed; write a percent sign as %25")
                    .send(context.response());
            return;
        }
        context.next();
    }

    private void checkOrigin(RoutingContext context) {
        HttpServerRequest request = context.request();
        String origin = request.getHeader("Origin");
        AccessLevel allowed = origin == null ? AccessLevel.NONE : policy.allowedTo(origin, request);
        context.response().putHeader("Vary", "Origin");
        if (allowed == AccessLevel.WRITE) {
            writeCors.handle(context);
        } else if (origin != null && !READS.contains(request.method())) {
            Problem.of(
                            403,
                            "a page from " + origin + " may not write here; on the dashboard's port,"
                                    + " kibitz.dashboard.write-origins can allow it")
                    .send(context.response());
        } else if (allowed == AccessLevel.READ) {
            readCors.handle(context);
        } else {
            context.next();
        }
    }

    private static void checkSize(RoutingContext context) {
        String length = context.request().getHeader("Content-Length");
        if (length != null && Long.parseLong(length) > MAX_BODY_BYTES) {
            bodyTooLarge().send(context.response());
        } else {
            context.next();
        }
    }

    /**
     * Quarkus's CORS filter, for origins that the policy has allowed. Set for the whole server, it would have one list
     * for readers and writers, and would refuse the server's own pages behind a proxy that ends TLS.
     */
    private static Handler<RoutingContext> cors(Set<String> methods) {
        return new CORSFilter((CORSConfig) CORS.origins(Set.of("*"))
                .methods(methods)
                .headers(Set.of("Authorization", "Content-Type", "Last-Event-ID"))
                .exposedHeaders(Set.of("Retry-After", "Content-Disposition"))
                .accessControlAllowCredentials(false)
                .build());
    }
}
