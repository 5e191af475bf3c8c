package org.kibitz.dashboard.shell;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.view.GameQuery;
import org.kibitz.dashboard.view.GameView;
import org.kibitz.events.GameIds;
import org.kibitz.events.Json;

/** The games. META-INF/openapi.yaml describes these routes, since a scan would see only bytes. */
@Path("/api/games")
@Produces(MediaType.APPLICATION_JSON)
public class GamesResource {
    private final GameView view;

    GamesResource(GameView view) {
        this.view = view;
    }

    @GET
    @Operation(hidden = true)
    public byte[] list(
            @QueryParam("limit") @Nullable String limit,
            @QueryParam("cursor") @Nullable String cursor,
            @QueryParam("status") @Nullable String status,
            @QueryParam("mode") @Nullable String mode) {
        GameQuery query;
        try {
            query = GameQuery.parse(limit, cursor, status, mode);
        } catch (IllegalArgumentException e) {
            throw Problem.of(400, String.valueOf(e.getMessage())).exception();
        }
        requireCaughtUp();
        return Json.write(view.page(query));
    }

    @GET
    @Path("{id}")
    @Operation(hidden = true)
    public byte[] game(@PathParam("id") String id) {
        requireCaughtUp();
        byte[] json = view.gameWithRecords(GameIds.safe(id));
        if (json == null) {
            throw Problem.of(404, "there is no game " + id).exception();
        }
        return json;
    }

    /** A half-built view would deny games that exist and show moves that were corrected since. */
    private void requireCaughtUp() {
        if (!view.caughtUp()) {
            throw new WebApplicationException(Problem.of(503, "the games are still being read from Kafka")
                    .response()
                    .header(HttpHeaders.RETRY_AFTER, 1)
                    .build());
        }
    }
}
