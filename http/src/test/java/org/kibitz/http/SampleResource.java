package org.kibitz.http;

import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Singleton;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Min;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.util.Set;
import java.util.stream.IntStream;

/** Routes of each kind, behind the public port's rules. */
@Path("/api/sample")
@Produces(MediaType.APPLICATION_JSON)
public class SampleResource {
    static final String OPERATOR = "operator-0123456789";

    public record Count(@Min(1) int games) {}

    private final ReadLimiter limiter;

    SampleResource(ReadLimiter limiter) {
        this.limiter = limiter;
    }

    @jakarta.enterprise.inject.Produces
    @Singleton
    static AccessPolicy policy() {
        return new TokenPolicy(
                new Tokens(OPERATOR, null),
                new AllowedOrigins(Set.of("https://reader.example"), Set.of("https://writer.example")),
                true);
    }

    @GET
    @Path("undeclared")
    public Count undeclared() {
        return new Count(1);
    }

    @GET
    @RolesAllowed(Roles.READ)
    public Uni<Void> read(
            @QueryParam("parts") int parts, @QueryParam("breaks") boolean breaks, RoutingContext context) {
        return limiter.item(
                context,
                () -> Answer.jsonParts(IntStream.rangeClosed(0, parts)
                        .mapToObj(part -> {
                            if (breaks && part == parts) {
                                throw new IllegalStateException("the database failed");
                            }
                            return new byte[100_000];
                        })
                        .iterator()));
    }

    @POST
    @RolesAllowed(Roles.WRITE)
    public Count write(@Valid Count count) {
        return count;
    }
}
