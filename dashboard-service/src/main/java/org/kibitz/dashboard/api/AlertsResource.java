package org.kibitz.dashboard.api;

import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.kibitz.dashboard.view.AlertQuery;
import org.kibitz.dashboard.view.GameView;
import org.kibitz.events.Json;

/** The alerts. */
@Path("/api/alerts")
@Produces(MediaType.APPLICATION_JSON)
public class AlertsResource {
    private final GameView view;
    private final Access access;

    AlertsResource(GameView view, Access access) {
        this.view = view;
        this.access = access;
    }

    @GET
    @Operation(hidden = true)
    public byte[] list(HttpServerRequest request) {
        return Json.write(view.alerts(Requests.read(request, AlertQuery::of), Requests.viewer(request, access)));
    }
}
