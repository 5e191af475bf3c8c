package org.kibitz.timing.shell;

import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.kibitz.http.Answer;
import org.kibitz.http.Problem;
import org.kibitz.http.ReadLimiter;
import org.kibitz.http.Roles;
import org.kibitz.timing.plan.Plan;
import org.kibitz.timing.plan.PlanQuery;
import org.kibitz.timing.plan.Planner;
import org.kibitz.timing.plan.PlayerCurves;

/** {@code GET /api/plans}. */
@Path("/api/plans")
public class PlansResource {
    private final Planner planner;
    private final ClockRecordFeed feed;
    private final ReadLimiter limiter;

    PlansResource(Planner planner, ClockRecordFeed feed, ReadLimiter limiter) {
        this.limiter = limiter;
        this.planner = planner;
        this.feed = feed;
    }

    @GET
    @RolesAllowed(Roles.READ)
    @Tag(name = "Players")
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(operationId = "plan", summary = "The clock plan of a level or a player, beside that of stronger players")
    @APIResponseSchema(value = Plan.class, responseCode = "200")
    @APIResponse(responseCode = "400", description = "A parameter is wrong, or neither timeControl nor player is given")
    @APIResponse(responseCode = "404", description = "The player has no finished game with such clocks")
    @APIResponse(responseCode = "503", description = "The games are still being read; see Retry-After")
    public Uni<Void> plan(
            @Parameter(
                            description = "Seconds and increment, or two periods as in 40/5400+30:1800+30",
                            example = "180+2")
                    @QueryParam("timeControl")
                    @Nullable
                    String timeControl,
            @Parameter(description = "Chooses the level", example = "1800") @QueryParam("rating") @Nullable
                    String rating,
            @Parameter(description = "An id or a name, for a plan from this player's games")
                    @QueryParam("player")
                    @Nullable
                    String player,
            @Parameter(description = "From 1 to 10; 3 if left out") @QueryParam("lines") @Nullable String lines,
            RoutingContext context) {
        PlanQuery query = Problem.parsing(() -> PlanQuery.parse(timeControl, rating, player, lines));
        return limiter.list(context, () -> Answer.json(answer(query)));
    }

    private Plan answer(PlanQuery query) {
        if (query.player() != null && !feed.awaitCaughtUp()) {
            throw Problem.unavailable("the games are still being read from Kafka", 2);
        }
        try {
            return query.answer(planner, feed.sheets()::of);
        } catch (IllegalArgumentException e) {
            throw Problem.of(e instanceof PlayerCurves.NoGames ? 404 : 400, e.getMessage());
        }
    }
}
