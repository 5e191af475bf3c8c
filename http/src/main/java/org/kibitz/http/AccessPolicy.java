package org.kibitz.http;

import io.vertx.core.http.HttpServerRequest;

/** Decides who a request is from, and which web pages may send one. The dashboard's is {@link TokenPolicy}. */
public interface AccessPolicy {
    Caller identify(HttpServerRequest request);

    /** What the pages of this origin may do, at most: nothing, read or write. */
    AccessLevel allowedTo(String origin, HttpServerRequest request);
}
