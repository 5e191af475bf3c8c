package org.kibitz.dashboard.api;

import com.fasterxml.jackson.databind.JsonNode;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.MediaType;
import java.util.Map;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.access.Level;
import org.kibitz.dashboard.channel.Channel;
import org.kibitz.dashboard.shell.OperatorCommandLog;
import org.kibitz.dashboard.view.GameView;
import org.kibitz.events.Json;

/** The overlay channels. */
@Path("/api/channels")
@Produces(MediaType.APPLICATION_JSON)
public class ChannelsResource {
    private static final int MOST = 100;

    private final GameView view;
    private final Access access;
    private final OperatorCommandLog commandLog;

    /** A change starts from the channel as it is, so one at a time, or it could undo another's delay. */
    private final Object changing = new Object();

    ChannelsResource(GameView view, Access access, OperatorCommandLog commandLog) {
        this.view = view;
        this.access = access;
        this.commandLog = commandLog;
    }

    @GET
    @Operation(hidden = true)
    public byte[] list(HttpServerRequest request) {
        access.requireReady();
        return Json.write(Map.of("channels", view.describeChannels(access.level(request))));
    }

    @GET
    @Path("{name}")
    @Operation(hidden = true)
    public byte[] get(@PathParam("name") String name, HttpServerRequest request) {
        access.requireReady();
        JsonNode channel = view.describeChannel(name, access.level(request));
        if (channel == null) {
            throw missing(name);
        }
        return Json.write(channel);
    }

    @PUT
    @Path("{name}")
    @Operation(hidden = true)
    public byte[] put(@PathParam("name") String name, byte[] body, HttpServerRequest request) {
        access.requireReady();
        synchronized (changing) {
            Channel before = view.channel(name);
            Channel channel = Requests.valid(() -> (before == null ? Channel.named(name) : before).replacedBy(body));
            if (before == null && view.describeChannels(Level.READ).size() >= MOST) {
                throw Problem.of(409, "there can be at most " + MOST + " channels; delete one first")
                        .exception();
            }
            store(name, channel);
            return get(name, request);
        }
    }

    @PATCH
    @Path("{name}")
    @Operation(hidden = true)
    public byte[] patch(@PathParam("name") String name, byte[] body, HttpServerRequest request) {
        synchronized (changing) {
            Channel before = existing(name);
            store(name, Requests.valid(() -> before.patchedBy(body)));
            return get(name, request);
        }
    }

    @DELETE
    @Path("{name}")
    @Operation(hidden = true)
    public void delete(@PathParam("name") String name) {
        synchronized (changing) {
            existing(name);
            store(name, null);
        }
    }

    private void store(String name, @Nullable Channel channel) {
        commandLog.put(OperatorCommandLog.CHANNELS + name, channel, () -> Objects.equals(channel, view.channel(name)));
    }

    private Channel existing(String name) {
        access.requireReady();
        Channel channel = view.channel(name);
        if (channel == null) {
            throw missing(name);
        }
        return channel;
    }

    private static WebApplicationException missing(String name) {
        return Problem.of(404, "there is no channel " + name).exception();
    }
}
