package org.kibitz.dashboard.shell;

import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.net.HostAndPort;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Set;
import org.kibitz.dashboard.WriteOrigins;

/** Keeps a page of another site from writing. It covers every path, so no spelling of one gets past it. */
@Singleton
class WriteGuard {
    /** Before every route that writes, ingest's own included. */
    static final int ORDER = -1_000;

    private static final Set<HttpMethod> READS = Set.of(HttpMethod.GET, HttpMethod.HEAD, HttpMethod.OPTIONS);

    private final WriteOrigins origins;

    WriteGuard(DashboardSettings settings) {
        origins = new WriteOrigins(settings.writeOrigins().orElse(Set.of()));
    }

    void register(@Observes Router router) {
        router.route().order(ORDER).handler(this::check);
    }

    private void check(RoutingContext context) {
        HttpServerRequest request = context.request();
        String origin = request.getHeader("Origin");
        if (origin == null
                || READS.contains(request.method())
                || origins.allows(origin, host(request), local(request))) {
            context.next();
            return;
        }
        request.resume();
        Problem.of(403, "a page from " + origin + " may not write here; kibitz.dashboard.write-origins can allow it")
                .send(context.response());
    }

    private static String host(HttpServerRequest request) {
        HostAndPort host = request.authority();
        return host == null ? "" : host.host() + (host.port() < 0 ? "" : ":" + host.port());
    }

    private static boolean local(HttpServerRequest request) {
        String address = request.localAddress().hostAddress();
        return address != null && (address.startsWith("127.") || address.equals("0:0:0:0:0:0:0:1"));
    }
}
