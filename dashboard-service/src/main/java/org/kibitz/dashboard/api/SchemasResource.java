package org.kibitz.dashboard.api;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Pattern;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.kibitz.events.Json;

/** Every file in the events module's schemas folder. The OpenAPI and AsyncAPI documents refer to them. */
@Path("/api/schemas/{name}")
public class SchemasResource {
    private static final Pattern NAME = Pattern.compile("[a-z0-9-]+\\.json");

    @GET
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(hidden = true)
    public byte[] schema(@PathParam("name") String name) throws IOException {
        try (InputStream schema =
                NAME.matcher(name).matches() ? Json.class.getResourceAsStream("/schemas/" + name) : null) {
            if (schema == null) {
                throw Problem.of(404, "there is no schema " + name).exception();
            }
            return schema.readAllBytes();
        }
    }
}
