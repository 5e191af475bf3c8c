package org.kibitz.dashboard.api;

import com.fasterxml.jackson.databind.JsonNode;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.channel.Channel;
import org.kibitz.dashboard.shell.OperatorCommandLog;
import org.kibitz.dashboard.view.GameView;
import org.kibitz.events.Json;
import org.kibitz.http.AccessLevel;
import org.kibitz.http.Answer;
import org.kibitz.http.JsonBodies;
import org.kibitz.http.Problem;
import org.kibitz.http.ReadLimiter;
import org.kibitz.http.Roles;

/** The overlay channels. */
@Path("/api/channels")
@Produces(MediaType.APPLICATION_JSON)
@RolesAllowed(Roles.WRITE)
@Tag(name = "Channels")
public class ChannelsResource {
    private static final int MAX_CHANNELS = 100;

    private final GameView view;
    private final ReadLimiter limiter;
    private final OperatorCommandLog commandLog;

    /** A change starts from the channel as it is, so two at once could undo each other's delay. */
    private final Object changeLock = new Object();

    record ChannelList(
            @Schema(implementation = Channel[].class) List<JsonNode> channels) {}

    ChannelsResource(GameView view, ReadLimiter limiter, OperatorCommandLog commandLog) {
        this.view = view;
        this.limiter = limiter;
        this.commandLog = commandLog;
    }

    @GET
    @RolesAllowed(Roles.READ)
    @Operation(operationId = "listChannels", summary = "List the overlay channels")
    @APIResponseSchema(value = ChannelList.class, responseCode = "200")
    public Uni<Void> list(RoutingContext context) {
        Requests.requireReady(view);
        return limiter.item(
                context, () -> Answer.json(new ChannelList(view.describeChannels(Requests.level(context)))));
    }

    @GET
    @Path("{name}")
    @RolesAllowed(Roles.READ)
    @Operation(operationId = "getChannel", summary = "A channel")
    @APIResponseSchema(value = Channel.class, responseCode = "200")
    public Uni<Void> get(@PathParam("name") String name, RoutingContext context) {
        Requests.requireReady(view);
        return limiter.item(context, () -> Answer.json(described(name, context)));
    }

    @PUT
    @Path("{name}")
    @Operation(operationId = "putChannel", summary = "Make or replace a channel, keeping its delay unless one is given")
    @RequestBody(
            content =
                    @Content(mediaType = MediaType.APPLICATION_JSON, schema = @Schema(implementation = Channel.class)))
    @APIResponseSchema(Channel.class)
    public byte[] put(@PathParam("name") String name, InputStream body, RoutingContext context) {
        Requests.requireReady(view);
        byte[] json = JsonBodies.bytes(body);
        synchronized (changeLock) {
            Channel before = view.channel(name);
            Channel channel = Problem.parsing(() -> (before == null ? Channel.named(name) : before).replacedBy(json));
            if (before == null && view.describeChannels(AccessLevel.READ).size() >= MAX_CHANNELS) {
                throw Problem.of(409, "there can be at most " + MAX_CHANNELS + " channels; delete one first");
            }
            store(name, channel);
            return Json.write(described(name, context));
        }
    }

    @PATCH
    @Path("{name}")
    @Operation(operationId = "patchChannel", summary = "Change only the fields given")
    @RequestBody(
            content =
                    @Content(mediaType = MediaType.APPLICATION_JSON, schema = @Schema(implementation = Channel.class)))
    @APIResponseSchema(Channel.class)
    public byte[] patch(@PathParam("name") String name, InputStream body, RoutingContext context) {
        byte[] json = JsonBodies.bytes(body);
        synchronized (changeLock) {
            Channel before = existing(name);
            store(name, Problem.parsing(() -> before.patchedBy(json)));
            return Json.write(described(name, context));
        }
    }

    @DELETE
    @Path("{name}")
    @Operation(operationId = "deleteChannel", summary = "Remove a channel")
    public void delete(@PathParam("name") String name) {
        synchronized (changeLock) {
            existing(name);
            store(name, null);
        }
    }

    private void store(String name, @Nullable Channel channel) {
        commandLog.put(OperatorCommandLog.CHANNELS + name, channel, () -> Objects.equals(channel, view.channel(name)));
    }

    private JsonNode described(String name, RoutingContext context) {
        return found(view.describeChannel(name, Requests.level(context)), name);
    }

    private Channel existing(String name) {
        Requests.requireReady(view);
        return found(view.channel(name), name);
    }

    private static <T> T found(@Nullable T channel, String name) {
        if (channel == null) {
            throw Problem.notFound("there is no channel " + name);
        }
        return channel;
    }
}
