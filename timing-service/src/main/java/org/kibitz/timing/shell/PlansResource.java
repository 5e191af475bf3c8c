package org.kibitz.timing.shell;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Json;
import org.kibitz.timing.plan.Habits;
import org.kibitz.timing.plan.Plan;
import org.kibitz.timing.plan.PlanQuery;
import org.kibitz.timing.plan.Planner;

/** {@code GET /api/plans}. */
@Path("/api/plans")
public class PlansResource {
    private final Planner planner;
    private final SheetFeed feed;

    /** An error as RFC 9457 has it. */
    private record Problem(String title, int status, String detail) {}

    PlansResource(Planner planner, SheetFeed feed) {
        this.planner = planner;
        this.feed = feed;
    }

    @GET
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(operationId = "plan", summary = "The clock plan of a level or a player, beside that of stronger players")
    @APIResponse(
            responseCode = "200",
            description = "The plan",
            content = @Content(schema = @Schema(implementation = Plan.class)))
    @APIResponse(responseCode = "400", description = "A parameter is wrong, or neither timeControl nor player is given")
    @APIResponse(responseCode = "404", description = "The player has no finished game with such clocks")
    @APIResponse(responseCode = "503", description = "The games are still being read; see Retry-After")
    public Response plan(
            @Parameter(description = "Seconds and increment", example = "180+2") @QueryParam("timeControl") @Nullable
                    String timeControl,
            @Parameter(description = "Chooses the level", example = "1800") @QueryParam("rating") @Nullable
                    String rating,
            @Parameter(description = "An id or a name, for a plan from this player's games")
                    @QueryParam("player")
                    @Nullable
                    String player,
            @Parameter(description = "From 1 to 10; 3 if left out") @QueryParam("lines") @Nullable String lines) {
        try {
            PlanQuery query = PlanQuery.parse(timeControl, rating, player, lines);
            if (query.player() != null && !feed.awaitCaughtUp()) {
                return problem(Response.Status.SERVICE_UNAVAILABLE, "the games are still being read from Kafka")
                        .header("Retry-After", 2)
                        .build();
            }
            return Response.ok(Json.write(query.answer(planner, feed.sheets()::of)))
                    .build();
        } catch (IllegalArgumentException e) {
            Response.Status status =
                    e instanceof Habits.NoGames ? Response.Status.NOT_FOUND : Response.Status.BAD_REQUEST;
            return problem(status, String.valueOf(e.getMessage())).build();
        }
    }

    private static Response.ResponseBuilder problem(Response.Status status, String detail) {
        return Response.status(status)
                .type("application/problem+json")
                .entity(Json.write(new Problem(status.getReasonPhrase(), status.getStatusCode(), detail)));
    }
}
