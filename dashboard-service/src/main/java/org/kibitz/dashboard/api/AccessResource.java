package org.kibitz.dashboard.api;

import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.kibitz.dashboard.access.Level;
import org.kibitz.events.Json;

/** Tells a page which of its controls will work. */
@Path("/api/access")
@Produces(MediaType.APPLICATION_JSON)
public class AccessResource {
    private final Access access;

    record Rights(boolean read, boolean write, boolean operator) {}

    AccessResource(Access access) {
        this.access = access;
    }

    @GET
    @Operation(hidden = true)
    public byte[] rights(HttpServerRequest request) {
        if (access.wrongToken(request)) {
            throw new WebApplicationException(Problem.of(401, "the token is not one of this server's")
                    .response()
                    .header("WWW-Authenticate", "Bearer")
                    .build());
        }
        Level level = access.level(request);
        return Json.write(new Rights(level.covers(Level.READ), level.covers(Level.WRITE), level == Level.OPERATOR));
    }
}
