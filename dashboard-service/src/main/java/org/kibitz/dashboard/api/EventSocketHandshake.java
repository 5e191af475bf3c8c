package org.kibitz.dashboard.api;

import io.quarkus.websockets.next.HttpUpgradeCheck;
import io.quarkus.websockets.next.UserData;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import org.kibitz.http.AccessLevel;
import org.kibitz.http.AccessPolicy;
import org.kibitz.http.Responses;

/** Lets in those who could read the event stream. A browser applies no CORS to a WebSocket, so the origin is checked here. */
@Singleton
class EventSocketHandshake implements HttpUpgradeCheck {
    static final UserData.TypedKey<Client> CLIENT = new UserData.TypedKey<>("client");

    private final AccessPolicy policy;

    /** @param abort closes the connection without waiting for the client to read */
    record Client(AccessLevel level, Runnable abort) {}

    EventSocketHandshake(AccessPolicy policy) {
        this.policy = policy;
    }

    @Override
    public Uni<CheckResult> perform(HttpUpgradeContext context) {
        HttpServerRequest request = context.httpRequest();
        AccessLevel level = policy.identify(request).level();
        if (!level.covers(AccessLevel.READ)) {
            return CheckResult.rejectUpgrade(401, Map.of("WWW-Authenticate", List.of("Bearer")));
        }
        if (!originMayRead(request)) {
            return CheckResult.rejectUpgrade(403);
        }
        context.userData().put(CLIENT, new Client(level, () -> Responses.abort(request)));
        return CheckResult.permitUpgrade();
    }

    /** As with the stream, a page may read from the host that served it, such as a proxy on this machine. */
    private boolean originMayRead(HttpServerRequest request) {
        String origin = request.getHeader(HttpHeaders.ORIGIN);
        return origin == null
                || origin.endsWith("://" + request.getHeader(HttpHeaders.HOST))
                || policy.allowedTo(origin, request).covers(AccessLevel.READ);
    }
}
