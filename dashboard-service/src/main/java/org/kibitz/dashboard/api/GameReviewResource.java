package org.kibitz.dashboard.api;

import static java.util.Objects.requireNonNullElse;

import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.concurrent.ExecutionException;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.kibitz.dashboard.Parameters;
import org.kibitz.dashboard.shell.ReviewRequests;
import org.kibitz.dashboard.view.GameView;
import org.kibitz.dashboard.view.ReviewProgress;
import org.kibitz.dashboard.view.ShownGame;
import org.kibitz.events.GameIds;
import org.kibitz.http.Answer;
import org.kibitz.http.Problem;
import org.kibitz.http.ReadLimiter;
import org.kibitz.http.Roles;

/** The review of one game. Both routes answer by the game as the caller may see it, so neither gives a result away. */
@Path("/api/games/{id}/review")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Games")
public class GameReviewResource {
    private final GameView view;
    private final ReadLimiter limiter;
    private final ReviewRequests requests;

    GameReviewResource(GameView view, ReadLimiter limiter, ReviewRequests requests) {
        this.view = view;
        this.limiter = limiter;
        this.requests = requests;
    }

    @GET
    @RolesAllowed(Roles.READ)
    @Operation(
            operationId = "getGameReview",
            summary = "How many plies are reviewed",
            description =
                    "For 30 s this ply, and then its game, go first. Both figures are 0 where the game's review is null.")
    @Parameter(ref = "ply")
    @Parameter(ref = "delay")
    @APIResponseSchema(value = ReviewProgress.class, responseCode = "200")
    public Uni<Void> progress(@PathParam("id") String id, RoutingContext context) {
        int ply = Requests.query(context, Parameters::ply);
        return limiter.item(context, () -> {
            ShownGame shown = shown(id, context);
            requests.viewed().add(shown.game().gameId(), ply);
            return Answer.json(requireNonNullElse(shown.review(), new ReviewProgress(0, 0)));
        });
    }

    @POST
    @RolesAllowed(Roles.WRITE)
    @Operation(operationId = "askGameReview", summary = "Have a finished game reviewed ahead of the others")
    @Parameter(ref = "delay")
    @APIResponseSchema(value = ReviewProgress.class, responseCode = "202")
    @APIResponse(
            responseCode = "409",
            description = "The game goes on or has no moves, or no eval service reviews games")
    public Response ask(@PathParam("id") String id, RoutingContext context) throws InterruptedException {
        ShownGame shown = shown(id, context);
        if (shown.game().result() == null || shown.game().plies() == 0) {
            throw Problem.of(409, "only a finished game with moves can be reviewed");
        }
        ReviewProgress progress = requireNonNullElse(
                shown.review(), new ReviewProgress(0, shown.game().plies()));
        if (progress.done() < progress.total()) {
            requireReviewer();
            view.reviews().ask(shown.game().gameId());
        }
        return Response.accepted(progress).build();
    }

    private void requireReviewer() throws InterruptedException {
        try {
            if (!requests.served()) {
                throw Problem.of(
                        409,
                        "no eval service reviews games: it is not running or has no engine, or"
                                + " kibitz.review.enabled or kibitz.eval.deep.enabled is false");
            }
        } catch (ExecutionException e) {
            throw Problem.of(503, "Kafka did not answer in time");
        }
    }

    private ShownGame shown(String id, RoutingContext context) {
        ShownGame shown = view.reviews().shown(GameIds.safe(id), Requests.viewer(context, view));
        if (shown == null) {
            throw Problem.notFound("there is no game " + id);
        }
        return shown;
    }
}
