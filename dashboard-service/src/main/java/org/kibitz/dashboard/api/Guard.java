package org.kibitz.dashboard.api;

import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.access.Level;
import org.kibitz.dashboard.shell.DashboardSettings;

/** Checks origin and token, and answers for CORS. It covers every path, so no spelling of one gets past it. */
@Singleton
public class Guard {
    /** Before every other route, those of the other services included. */
    public static final int ORDER = -1_000;

    private static final Set<HttpMethod> READS = Set.of(HttpMethod.GET, HttpMethod.HEAD, HttpMethod.OPTIONS);

    private final Access access;
    private final Set<String> readOrigins;
    private final Set<String> writeOrigins;

    Guard(Access access, DashboardSettings settings) {
        this.access = access;
        this.readOrigins = settings.readOrigins().orElse(Set.of());
        this.writeOrigins = settings.writeOrigins().orElse(Set.of());
    }

    void register(@Observes Router router) {
        router.route().order(ORDER).handler(this::check);
    }

    private void check(RoutingContext context) {
        HttpServerRequest request = context.request();
        context.response().putHeader("X-Content-Type-Options", "nosniff").putHeader("Referrer-Policy", "same-origin");
        if (allowOrigin(request) && request.method().equals(HttpMethod.OPTIONS)) {
            request.resume();
            context.response().setStatusCode(204).end();
            return;
        }
        Problem refusal;
        try {
            refusal = refusal(request, context.normalizedPath());
        } catch (IllegalArgumentException e) {
            refusal = Problem.of(400, "the URL is malformed; write a percent sign as %25");
        }
        if (refusal == null) {
            context.next();
            return;
        }
        if (refusal.status() == 401) {
            context.response().putHeader("WWW-Authenticate", "Bearer");
        }
        request.resume();
        refusal.send(context.response());
    }

    private @Nullable Problem refusal(HttpServerRequest request, String path) {
        boolean writes = !READS.contains(request.method());
        String origin = request.getHeader("Origin");
        if (writes && origin != null && !access.originMayWrite(request, origin)) {
            return Problem.of(
                    403, "a page from " + origin + " may not write here; kibitz.dashboard.write-origins can allow it");
        }
        // Throws for a malformed query, which no later route then meets.
        request.params();
        Level needed = Level.needed(writes, path);
        if (needed == Level.NONE) {
            return null;
        }
        if (access.wrongToken(request)) {
            return Problem.of(401, "the token is not one of this server's");
        }
        if (access.level(request).covers(needed)) {
            return null;
        }
        if (needed == Level.READ) {
            return Problem.of(401, "reading needs a token; give it as ?token= or as Authorization: Bearer");
        }
        return Problem.of(
                access.holdsToken(request) ? 403 : 401,
                access.operatorTokenSet()
                        ? "this needs the operator's token, as Authorization: Bearer"
                        : "this needs the operator's token, and none is set; start Kibitz with KIBITZ_DASHBOARD_TOKEN");
    }

    /** Returns whether the request is from a listed origin, and has been given the headers that say so. */
    private boolean allowOrigin(HttpServerRequest request) {
        if (readOrigins.isEmpty() && writeOrigins.isEmpty()) {
            return false;
        }
        HttpServerResponse response = request.response().putHeader("Vary", "Origin");
        String origin = request.getHeader("Origin");
        if (origin == null) {
            return false;
        }
        boolean writer = writeOrigins.stream().anyMatch(origin::equalsIgnoreCase);
        if (!writer && !readOrigins.contains("*") && readOrigins.stream().noneMatch(origin::equalsIgnoreCase)) {
            return false;
        }
        response.putHeader("Access-Control-Allow-Origin", origin)
                .putHeader("Access-Control-Allow-Methods", writer ? "GET, POST, PUT, PATCH, DELETE" : "GET")
                .putHeader("Access-Control-Allow-Headers", "Authorization, Content-Type, Last-Event-ID")
                .putHeader("Access-Control-Expose-Headers", "Retry-After, Content-Disposition");
        return true;
    }
}
