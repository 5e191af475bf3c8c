package org.kibitz.http;

import io.quarkus.arc.DefaultBean;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;

/** For a service that runs apart, on a private port behind the dashboard. It checks no token, and serves no web page. */
@Singleton
@DefaultBean
class InternalPolicy implements AccessPolicy {
    @Override
    public Caller identify(HttpServerRequest request) {
        return new Caller(AccessLevel.WRITE, false, () -> Problem.of(403, "this route is closed on this port"));
    }

    @Override
    public AccessLevel allowedTo(String origin, HttpServerRequest request) {
        return AccessLevel.NONE;
    }
}
