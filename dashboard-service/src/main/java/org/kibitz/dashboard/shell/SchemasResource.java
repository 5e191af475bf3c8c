package org.kibitz.dashboard.shell;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.kibitz.events.Json;

/** The JSON Schemas, which the OpenAPI document refers to. */
@Path("/api/schemas/{name}")
public class SchemasResource {
    static final List<String> NAMES = List.of(
            "update.json",
            "game-event.json",
            "start.json",
            "header.json",
            "ply-record.json",
            "features.json",
            "eval.json",
            "timing.json",
            "rating.json",
            "rewind.json",
            "finish.json",
            "game.json",
            "dead-letter.json",
            "common.json");

    @GET
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(hidden = true)
    public byte[] schema(@PathParam("name") String name) throws IOException {
        if (!NAMES.contains(name)) {
            throw Problem.of(404, "there is no schema " + name + "; there are " + String.join(", ", NAMES))
                    .exception();
        }
        try (InputStream schema = Json.class.getResourceAsStream("/schemas/" + name)) {
            return schema.readAllBytes();
        }
    }
}
