package org.kibitz.eval.play.shell;

import static java.util.Objects.requireNonNullElse;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.Supplier;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.kibitz.eval.play.MatchView;
import org.kibitz.eval.play.Refusal;
import org.kibitz.events.BadJsonException;
import org.kibitz.events.Json;
import org.kibitz.events.Side;

/** The routes behind {@code /play}. Each answers with the game as it then stands. */
@Path("/api/play/{key}")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Play")
@APIResponse(
        responseCode = "200",
        description = "The game",
        content = @Content(schema = @Schema(implementation = MatchView.class)))
@APIResponse(responseCode = "400", description = "A bad request or an illegal move, with its cause")
@APIResponse(responseCode = "404", description = "No game has this key")
@APIResponse(responseCode = "409", description = "It is not the player's turn")
@APIResponse(responseCode = "503", description = "There is no engine, or no free board")
public class PlayResource {
    private static final int MAX_BODY_BYTES = 16 << 10;

    private final PlayService service;

    /** @param moves those of a game that is taken up again */
    public record Opening(
            @Schema(required = true) @Nullable Side color,
            @Nullable List<MatchView.Ply> moves) {}

    /** @param ply the number of this move, from 1 */
    public record Turn(
            @Schema(required = true) int ply,
            @Schema(required = true) @Nullable String uci,
            @Nullable Long spentMs) {}

    record Problem(String title, int status, String detail) {}

    PlayResource(PlayService service) {
        this.service = service;
    }

    @POST
    @Operation(operationId = "openPlay", summary = "Start a game against the computer, or take one up again")
    @RequestBody(
            content =
                    @Content(mediaType = MediaType.APPLICATION_JSON, schema = @Schema(implementation = Opening.class)))
    public Response open(@PathParam("key") String key, InputStream body) {
        return answer(() -> {
            Opening opening = read(body, Opening.class);
            if (opening.color() == null) {
                throw new Refusal(Refusal.Kind.BAD, "color is missing");
            }
            return service.sessions().open(key, opening.color(), requireNonNullElse(opening.moves(), List.of()));
        });
    }

    @GET
    @Operation(operationId = "lookAtPlay", summary = "A game against the computer, with its reply once there is one")
    public Response look(@PathParam("key") String key) {
        return answer(() -> service.sessions().look(key));
    }

    @POST
    @Path("moves")
    @Operation(operationId = "playMove", summary = "Make a move; sending it again changes nothing")
    @RequestBody(
            content = @Content(mediaType = MediaType.APPLICATION_JSON, schema = @Schema(implementation = Turn.class)))
    public Response play(@PathParam("key") String key, InputStream body) {
        return answer(() -> {
            Turn turn = read(body, Turn.class);
            return service.sessions().play(key, turn.ply(), turn.uci(), turn.spentMs());
        });
    }

    @POST
    @Path("resign")
    @Operation(operationId = "resignPlay", summary = "Resign")
    public Response resign(@PathParam("key") String key) {
        return answer(() -> service.sessions().resign(key));
    }

    private static Response answer(Supplier<MatchView> action) {
        try {
            return Response.ok(Json.write(action.get()))
                    .header("Cache-Control", "no-store")
                    .build();
        } catch (Refusal e) {
            Response.Status status = switch (e.kind()) {
                case BAD -> Response.Status.BAD_REQUEST;
                case UNKNOWN_GAME -> Response.Status.NOT_FOUND;
                case OUT_OF_TURN -> Response.Status.CONFLICT;
                case UNAVAILABLE -> Response.Status.SERVICE_UNAVAILABLE;
            };
            Problem problem =
                    new Problem(status.getReasonPhrase(), status.getStatusCode(), String.valueOf(e.getMessage()));
            return Response.status(status)
                    .type("application/problem+json")
                    .entity(Json.write(problem))
                    .build();
        }
    }

    private static <T> T read(InputStream body, Class<T> type) {
        try {
            byte[] json = body.readNBytes(MAX_BODY_BYTES + 1);
            if (json.length > MAX_BODY_BYTES) {
                throw new Refusal(Refusal.Kind.BAD, "the body can have at most 16 KB");
            }
            return Json.read(json, type);
        } catch (IOException | BadJsonException e) {
            throw new Refusal(Refusal.Kind.BAD, String.valueOf(e.getMessage()));
        }
    }
}
