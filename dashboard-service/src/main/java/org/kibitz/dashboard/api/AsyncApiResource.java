package org.kibitz.dashboard.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import java.io.IOException;
import java.io.InputStream;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.kibitz.events.Json;
import org.kibitz.messaging.KafkaSettings;

/** The AsyncAPI document, with this installation's names for the topics. */
@Path("/api/asyncapi")
public class AsyncApiResource {
    private final String prefix;

    AsyncApiResource(KafkaSettings settings) {
        this.prefix = settings.prefix();
    }

    @GET
    @Produces("application/yaml")
    @Operation(hidden = true)
    public byte[] document() throws IOException {
        try (InputStream document = Json.class.getResourceAsStream("/asyncapi.yaml")) {
            return new String(document.readAllBytes(), UTF_8)
                    .replace("address: kibitz.", "address: " + prefix + ".")
                    .getBytes(UTF_8);
        }
    }
}
