package org.kibitz.dashboard.api;

import static java.util.Objects.requireNonNullElse;

import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.net.HostAndPort;
import jakarta.inject.Singleton;
import jakarta.ws.rs.WebApplicationException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.Game;
import org.kibitz.dashboard.WriteOrigins;
import org.kibitz.dashboard.access.Level;
import org.kibitz.dashboard.access.Tokens;
import org.kibitz.dashboard.shell.DashboardSettings;
import org.kibitz.dashboard.view.GameView;
import org.kibitz.events.GameIds;
import org.kibitz.events.Player;
import org.kibitz.events.Profile;

/**
 * What a request may see and do, for every route of the dashboard. Until the operator's orders have been read back from
 * Kafka, everything counts as hidden: call {@link #requireReady} first, to answer 503 and not 404.
 */
@Singleton
public class Access {
    private static final List<String> PROXY_HEADERS = List.of("Forwarded", "X-Forwarded-For", "X-Real-IP");
    private static final Pattern BEARER = Pattern.compile("(?i)Bearer +(\\S+) *");

    private final GameView view;
    private final Tokens tokens;
    private final WriteOrigins origins;
    private final boolean trustsLoopback;

    /** Lets this process call its own routes, whatever the tokens. It never leaves the process otherwise. */
    private final String ownToken = UUID.randomUUID().toString();

    private final Tokens own = new Tokens(ownToken, null);

    Access(GameView view, DashboardSettings settings, @ConfigProperty(name = "quarkus.http.host") String host)
            throws UnknownHostException {
        this.view = view;
        this.tokens =
                new Tokens(settings.token().orElse(null), settings.readToken().orElse(null));
        this.origins = new WriteOrigins(settings.writeOrigins().orElse(Set.of()));
        this.trustsLoopback =
                settings.trustLoopback() && InetAddress.getByName(host).isLoopbackAddress();
    }

    /** Whether the request holds the operator's token. */
    public boolean operator(HttpServerRequest request) {
        return level(request) == Level.OPERATOR;
    }

    /** @throws WebApplicationException 503 while a half-built view would show what was corrected or hidden since */
    public void requireReady() {
        if (!view.caughtUp()) {
            throw new WebApplicationException(Problem.of(503, "the games are still being read from Kafka")
                    .response()
                    .header("Retry-After", 1)
                    .build());
        }
    }

    /** Whether the player is deleted, or hidden from a caller who is not the operator. */
    public boolean hidesPlayer(Player player, boolean operator) {
        return !view.caughtUp() || view.rules().conceals(player, operator);
    }

    /** The same for a game. Its players count only while it is kept, so ask about them too. */
    public boolean hidesGame(String gameId, boolean operator) {
        String id = GameIds.safe(gameId);
        Game game = view.peek(id);
        return !view.caughtUp()
                || view.rules().concealsGame(id, operator)
                || (game == null ? view.deleted(id) : view.rules().conceals(game, operator));
    }

    /** Whether a result is still within its minimum delay. */
    public boolean early(Profile.Entry entry) {
        return view.withinDelay(GameIds.safe(entry.gameId()), entry.finishedAt());
    }

    Level level(HttpServerRequest request) {
        String token = token(request);
        return token != null && own.known(token) ? Level.WRITE : tokens.level(token, local(request));
    }

    boolean wrongToken(HttpServerRequest request) {
        String token = token(request);
        return token != null && !tokens.known(token) && !own.known(token);
    }

    boolean holdsToken(HttpServerRequest request) {
        return token(request) != null;
    }

    boolean operatorTokenSet() {
        return tokens.operatorSet();
    }

    String ownToken() {
        return ownToken;
    }

    boolean originMayWrite(HttpServerRequest request, String origin) {
        String address = request.localAddress().hostAddress();
        boolean overLoopback = address != null && (address.startsWith("127.") || address.equals("0:0:0:0:0:0:0:1"));
        return origins.allows(origin, host(request), overLoopback);
    }

    /** A browser is local too, so a request that another site's page made, even by an image tag, must not count. */
    private boolean local(HttpServerRequest request) {
        String origin = request.getHeader("Origin");
        String site = requireNonNullElse(request.getHeader("Sec-Fetch-Site"), "none");
        boolean foreign =
                origin == null ? !site.equals("none") && !site.equals("same-origin") : !originMayWrite(request, origin);
        return trustsLoopback
                && !foreign
                && WriteOrigins.loopback(host(request))
                && PROXY_HEADERS.stream().noneMatch(request.headers()::contains);
    }

    /** Other schemes of authorisation are a proxy's business. */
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
