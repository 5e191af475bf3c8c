package org.kibitz.ingest.play.shell;

import static java.util.Objects.requireNonNullElse;

import jakarta.annotation.security.RolesAllowed;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Side;
import org.kibitz.http.Roles;
import org.kibitz.ingest.play.MatchView;

/** The routes behind {@code /play}. Each answers with the game as it then stands. */
@Path("/api/play/{key}")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Play")
@RolesAllowed(Roles.WRITE)
@APIResponse(
        responseCode = "200",
        description = "The game",
        content = @Content(schema = @Schema(implementation = MatchView.class)))
@APIResponse(responseCode = "400", description = "A bad request or an illegal move, with its cause")
@APIResponse(responseCode = "404", description = "No game has this key")
@APIResponse(responseCode = "409", description = "It is not the player's turn")
@APIResponse(responseCode = "503", description = "There is no engine, no free board or no room on the disk")
public class PlayResource {
    private final PlayService service;

    /** @param moves those of a game that is taken up again */
    public record Opening(
            @NotNull(message = "is missing") Side color,
            @Nullable List<MatchView.Ply> moves) {}

    /** @param ply the number of this move, from 1 */
    public record Turn(
            @Schema(required = true) int ply,
            @Schema(required = true) @Nullable String uci,
            @Nullable Long spentMs) {}

    PlayResource(PlayService service) {
        this.service = service;
    }

    @POST
    @Operation(operationId = "openPlay", summary = "Start a game against the computer, or take one up again")
    public Response open(@PathParam("key") String key, @NotNull(message = "is missing") @Valid Opening body) {
        return answer(service.writable().open(key, body.color(), requireNonNullElse(body.moves(), List.of())));
    }

    @GET
    @Operation(operationId = "lookAtPlay", summary = "A game against the computer, with its reply once there is one")
    public Response look(@PathParam("key") String key) {
        return answer(service.sessions().look(key));
    }

    @POST
    @Path("moves")
    @Operation(operationId = "playMove", summary = "Make a move; sending it again changes nothing")
    public Response play(@PathParam("key") String key, @NotNull(message = "is missing") @Valid Turn body) {
        return answer(service.writable().play(key, body.ply(), body.uci(), body.spentMs()));
    }

    @POST
    @Path("resign")
    @Operation(operationId = "resignPlay", summary = "Resign")
    public Response resign(@PathParam("key") String key) {
        return answer(service.writable().resign(key));
    }

    private static Response answer(MatchView game) {
        return Response.ok(game).header("Cache-Control", "no-store").build();
    }
}
