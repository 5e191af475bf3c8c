package org.kibitz.http;

import static java.util.Objects.requireNonNullElse;

import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.net.HostAndPort;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The access rules of the public port.
 *
 * @param trustsLoopback whether a local request may write with no token
 */
public record TokenPolicy(Tokens tokens, AllowedOrigins origins, boolean trustsLoopback) implements AccessPolicy {
    private static final List<String> PROXY_HEADERS = List.of("Forwarded", "X-Forwarded-For", "X-Real-IP");
    private static final Pattern BEARER = Pattern.compile("(?i)Bearer +(\\S+) *");

    @Override
    public Caller identify(HttpServerRequest request) {
        String token = token(request);
        if (token != null && !tokens.known(token)) {
            return new Caller(AccessLevel.NONE, true, () -> Problem.of(401, "the token is not one of this server's"));
        }
        AccessLevel level = tokens.level(token, isLocal(request));
        return new Caller(level, false, () -> Problem.of(token == null ? 401 : 403, advice(level, request)));
    }

    @Override
    public AccessLevel allowedTo(String origin, HttpServerRequest request) {
        String address = request.localAddress().hostAddress();
        boolean overLoopback = address != null && (address.startsWith("127.") || address.equals("0:0:0:0:0:0:0:1"));
        return origins.level(origin, host(request), overLoopback);
    }

    private String advice(AccessLevel level, HttpServerRequest request) {
        if (level == AccessLevel.OPERATOR) {
            return "this route is closed, as it declares no access";
        }
        if (level == AccessLevel.NONE && request.method().equals(HttpMethod.GET)) {
            return "reading needs a token; give it as ?token= or as Authorization: Bearer";
        }
        return tokens.operatorSet()
                ? "this needs the operator's token, as Authorization: Bearer"
                : "this needs the operator's token, and none is set; start Kibitz with KIBITZ_DASHBOARD_TOKEN";
    }

    /** A browser is local too, so a request that another site's page made, even by an image tag, must not count. */
    private boolean isLocal(HttpServerRequest request) {
        String origin = request.getHeader("Origin");
        String site = requireNonNullElse(request.getHeader("Sec-Fetch-Site"), "none");
        boolean ownPage = origin == null
                ? site.equals("none") || site.equals("same-origin")
                : allowedTo(origin, request) == AccessLevel.WRITE;
        return trustsLoopback
                && ownPage
                && AllowedOrigins.isLoopback(host(request))
                && PROXY_HEADERS.stream().noneMatch(request.headers()::contains);
    }

    /** Any other scheme of authorisation is ignored, since a proxy in front may use one. */
    private static @Nullable String token(HttpServerRequest request) {
        Matcher bearer = BEARER.matcher(requireNonNullElse(request.getHeader("Authorization"), ""));
        if (bearer.matches()) {
            return bearer.group(1);
        }
        String inUrl = request.method().equals(HttpMethod.GET) ? request.getParam("token") : null;
        return inUrl == null || inUrl.isEmpty() ? null : inUrl;
    }

    private static String host(HttpServerRequest request) {
        HostAndPort host = request.authority();
        return host == null ? "" : host.host() + (host.port() < 0 ? "" : ":" + host.port());
    }
}
