package org.kibitz.dashboard.api;

import static java.util.Objects.requireNonNullElse;

import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.concurrent.ExecutionException;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.kibitz.dashboard.Parameters;
import org.kibitz.dashboard.shell.ReviewRequests;
import org.kibitz.dashboard.view.GameView;
import org.kibitz.dashboard.view.ReviewProgress;
import org.kibitz.dashboard.view.Shown;
import org.kibitz.events.GameIds;
import org.kibitz.events.Json;

/** The review of one game. Both routes answer by the game as the caller may see it, so neither gives a result away. */
@Path("/api/games/{id}/review")
@Produces(MediaType.APPLICATION_JSON)
public class GameReviewResource {
    private static final ReviewProgress NOTHING = new ReviewProgress(0, 0);

    private final GameView view;
    private final Access access;
    private final ReviewRequests requests;

    GameReviewResource(GameView view, Access access, ReviewRequests requests) {
        this.view = view;
        this.access = access;
        this.requests = requests;
    }

    @GET
    @Operation(hidden = true)
    public byte[] progress(@PathParam("id") String id, HttpServerRequest request) {
        int ply = Requests.read(request, Parameters::ply);
        Shown shown = shown(id, request);
        requests.viewed().add(shown.game().gameId(), ply);
        return Json.write(requireNonNullElse(shown.review(), NOTHING));
    }

    @POST
    @Operation(hidden = true)
    public Response ask(@PathParam("id") String id, HttpServerRequest request) throws InterruptedException {
        Shown shown = shown(id, request);
        if (shown.game().result() == null || shown.game().plies() == 0) {
            throw Problem.of(409, "only a finished game with moves can be reviewed")
                    .exception();
        }
        ReviewProgress progress = requireNonNullElse(
                shown.review(), new ReviewProgress(0, shown.game().plies()));
        if (progress.done() < progress.total()) {
            requireReviewer();
            view.reviews().ask(shown.game().gameId());
        }
        return Response.accepted(Json.write(progress)).build();
    }

    private void requireReviewer() throws InterruptedException {
        try {
            if (!requests.served()) {
                throw Problem.of(
                                409,
                                "no eval service reviews games: it is not running or has no engine, or"
                                        + " kibitz.review.enabled or kibitz.eval.deep.enabled is false")
                        .exception();
            }
        } catch (ExecutionException e) {
            throw new WebApplicationException(Problem.of(503, "Kafka did not answer in time")
                    .response()
                    .header("Retry-After", 5)
                    .build());
        }
    }

    private Shown shown(String id, HttpServerRequest request) {
        Shown shown = view.reviews().shown(GameIds.safe(id), Requests.viewer(request, access));
        if (shown == null) {
            throw Problem.of(404, "there is no game " + id).exception();
        }
        return shown;
    }
}
