package org.kibitz.dashboard.api;

import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.players.Censor;
import org.kibitz.dashboard.players.Register;
import org.kibitz.dashboard.players.shell.RegisterFeed;
import org.kibitz.dashboard.rules.PlayerIds;
import org.kibitz.events.Json;
import org.kibitz.events.Player;
import org.kibitz.events.Profile;
import org.kibitz.events.Review;

/** The players' profiles, and the reviews of their play. */
@Path("/api")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Players")
public class PlayersResource {
    private final RegisterFeed feed;
    private final Access access;

    /** The answer of {@code GET /api/reviews}. */
    public record Reviews(List<Review> reviews) {}

    PlayersResource(RegisterFeed feed, Access access) {
        this.feed = feed;
        this.access = access;
    }

    @GET
    @Path("players/{id: .+}")
    @Operation(
            operationId = "player",
            summary = "A player's estimate pooled by speed, its history, and the classic Elo")
    @APIResponse(
            responseCode = "200",
            description = "The profile",
            content = @Content(schema = @Schema(implementation = Profile.class)))
    @APIResponse(responseCode = "404", description = "No finished game of this player is known")
    public byte[] player(@PathParam("id") String id, HttpServerRequest request) {
        access.requireReady();
        boolean operator = access.operator(request);
        Censor censor = new Censor(
                entry -> !operator && access.early(entry),
                entry -> access.hidesGame(entry.gameId(), operator) || hides(entry.opponent(), operator));
        Profile held = feed.register().profile(id);
        Profile shown = held == null || hides(Register.playerOf(held), operator) ? null : censor.apply(held);
        if (shown == null) {
            throw Problem.of(404, "there is no finished game of a player " + id).exception();
        }
        return Json.write(shown);
    }

    @GET
    @Path("reviews")
    @Operation(operationId = "reviews", summary = "Reasons to look at a player's games; for the operator's token only")
    @APIResponse(
            responseCode = "200",
            description = "The largest deviation first",
            content = @Content(schema = @Schema(implementation = Reviews.class)))
    @APIResponse(responseCode = "401", description = "The operator's token is missing")
    public byte[] reviews(
            @QueryParam("player") @Nullable String player,
            @QueryParam("withdrawn") @Nullable String withdrawn,
            HttpServerRequest request) {
        if (!access.operator(request)) {
            throw Problem.of(401, "this needs the operator's token, as Authorization: Bearer")
                    .exception();
        }
        if (withdrawn != null && !withdrawn.matches("true|false")) {
            throw Problem.of(400, "withdrawn must be true or false, not " + withdrawn)
                    .exception();
        }
        access.requireReady();
        return Json.write(new Reviews(feed.register().reviews().stream()
                .filter(review ->
                        player == null || PlayerIds.canonical(player).equals(PlayerIds.canonical(review.playerId())))
                .filter(review -> !review.withdrawn() || "true".equals(withdrawn))
                .filter(review -> !hides(new Player(review.playerId(), review.name(), null, null), true))
                .toList()));
    }

    private boolean hides(@Nullable Player player, boolean operator) {
        return player != null && access.hidesPlayer(player, operator);
    }
}
