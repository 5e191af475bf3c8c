package org.kibitz.dashboard.shell;

import com.fasterxml.jackson.databind.JsonNode;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.kibitz.dashboard.channel.Channel;
import org.kibitz.dashboard.view.GameView;
import org.kibitz.events.Json;

/** The overlay channels. */
@Path("/api/channels")
@Produces(MediaType.APPLICATION_JSON)
public class ChannelsResource {
    private static final int MOST = 100;

    private final GameView view;
    private final Access access;
    private final Orders orders;

    ChannelsResource(GameView view, Access access, Orders orders) {
        this.view = view;
        this.access = access;
        this.orders = orders;
    }

    @GET
    @Operation(hidden = true)
    public byte[] list() {
        access.requireReady();
        return Json.write(Map.of("channels", view.describeChannels()));
    }

    @GET
    @Path("{name}")
    @Operation(hidden = true)
    public byte[] get(@PathParam("name") String name) {
        access.requireReady();
        JsonNode channel = view.describeChannel(name);
        if (channel == null) {
            throw Problem.of(404, "there is no channel " + name).exception();
        }
        return Json.write(channel);
    }

    @PUT
    @Path("{name}")
    @Operation(hidden = true)
    public byte[] put(@PathParam("name") String name, byte[] body) {
        Channel channel = Requests.valid(() -> Channel.parse(name, body));
        access.requireReady();
        if (view.channel(name) == null && view.describeChannels().size() >= MOST) {
            throw Problem.of(409, "there can be at most " + MOST + " channels; delete one first")
                    .exception();
        }
        orders.put(Orders.CHANNELS + name, channel, () -> channel.equals(view.channel(name)));
        return get(name);
    }

    @DELETE
    @Path("{name}")
    @Operation(hidden = true)
    public void delete(@PathParam("name") String name) {
        get(name);
        orders.put(Orders.CHANNELS + name, null, () -> view.channel(name) == null);
    }
}
