package org.kibitz.dashboard.api;

import io.smallrye.common.annotation.NonBlocking;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.security.PermitAll;
import jakarta.inject.Singleton;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Set;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.kibitz.http.AccessLevel;
import org.kibitz.http.AccessPolicy;
import org.kibitz.http.AllowedOrigins;
import org.kibitz.http.Caller;
import org.kibitz.http.TokenPolicy;
import org.kibitz.http.Tokens;

/** Sets the public port's access rules, and tells a page which of its controls will work. */
@Path("/api/access")
@Tag(name = "Operator")
public class AccessResource {
    public record Rights(boolean read, boolean write, boolean operator) {}

    @jakarta.enterprise.inject.Produces
    @Singleton
    static AccessPolicy policy(ApiSettings settings, @ConfigProperty(name = "quarkus.http.host") String host)
            throws UnknownHostException {
        return new TokenPolicy(
                new Tokens(settings.token().orElse(null), settings.readToken().orElse(null)),
                new AllowedOrigins(
                        settings.readOrigins().orElse(Set.of()),
                        settings.writeOrigins().orElse(Set.of())),
                settings.trustLoopback() && InetAddress.getByName(host).isLoopbackAddress());
    }

    @GET
    @PermitAll
    @NonBlocking
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(operationId = "getAccess", summary = "What the caller may do")
    public Rights rights(RoutingContext context) {
        Caller caller = Caller.of(context);
        if (caller.wrongToken()) {
            throw caller.refusal().get();
        }
        return new Rights(
                caller.level().covers(AccessLevel.READ), caller.level().covers(AccessLevel.WRITE), caller.operator());
    }
}
