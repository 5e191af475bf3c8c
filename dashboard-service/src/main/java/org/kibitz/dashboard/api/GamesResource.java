package org.kibitz.dashboard.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.kibitz.dashboard.Game;
import org.kibitz.dashboard.export.AnnotatedPgn;
import org.kibitz.dashboard.export.GameCsv;
import org.kibitz.dashboard.view.Detail;
import org.kibitz.dashboard.view.GameQuery;
import org.kibitz.dashboard.view.GameView;
import org.kibitz.events.GameIds;
import org.kibitz.events.Json;

/** The games, and their exports. */
@Path("/api/games")
public class GamesResource {
    private final GameView view;
    private final Access access;

    GamesResource(GameView view, Access access) {
        this.view = view;
        this.access = access;
    }

    @GET
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(hidden = true)
    public byte[] list(HttpServerRequest request) {
        return Json.write(view.page(Requests.read(request, GameQuery::of), Requests.viewer(request, access)));
    }

    @GET
    @Path("{id}")
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(hidden = true)
    public byte[] game(@PathParam("id") String id, HttpServerRequest request) {
        return detail(id, request).json();
    }

    @GET
    @Path("{id}/export.pgn")
    @Operation(hidden = true)
    public Response pgn(@PathParam("id") String id, HttpServerRequest request) throws IOException {
        Detail detail = detail(id, request);
        Game game = detail.shown().game();
        return file(game.gameId() + ".pgn", "application/x-chess-pgn", AnnotatedPgn.of(game, detail.parsedRecords()));
    }

    @GET
    @Path("{id}/export.csv")
    @Operation(hidden = true)
    public Response csv(@PathParam("id") String id, HttpServerRequest request) throws IOException {
        Detail detail = detail(id, request);
        Game game = detail.shown().game();
        return file(game.gameId() + ".csv", "text/csv", GameCsv.of(game, detail.parsedRecords()));
    }

    private Detail detail(String id, HttpServerRequest request) {
        Detail detail = view.detail(GameIds.safe(id), Requests.viewer(request, access));
        if (detail == null) {
            throw Problem.of(404, "there is no game " + id).exception();
        }
        return detail;
    }

    private static Response file(String name, String type, String text) {
        return Response.ok(text.getBytes(UTF_8), type + ";charset=UTF-8")
                .header("Content-Disposition", "attachment; filename=\"" + name + "\"")
                .build();
    }
}
