package org.kibitz.eval.shell;

import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response.Status;
import java.io.InputStream;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.kibitz.eval.deep.Pin;
import org.kibitz.events.Json;

/** {@code POST /api/pins}. */
@Path("/api/pins")
@Tag(name = "Evaluation")
public class PinsResource {
    private static final long DEFAULT_SECONDS = 60;

    private final PinTopic topic;

    /** @param seconds how long the pin holds */
    public record PinRequest(
            @Schema(required = true) String gameId,
            @Nullable Long seconds) {}

    PinsResource(PinTopic topic) {
        this.topic = topic;
    }

    @POST
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(operationId = "pin", summary = "Have a game analysed first and further, for 1 to 3,600 seconds")
    @RequestBody(
            required = true,
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = PinRequest.class)))
    @APIResponse(
            responseCode = "200",
            description = "Kafka holds the pin",
            content = @Content(schema = @Schema(implementation = Pin.class)))
    @APIResponse(responseCode = "400", description = "A bad request, with its cause")
    @APIResponse(responseCode = "503", description = "Kafka did not answer")
    public byte[] pin(InputStream body) throws InterruptedException {
        Pin pin = pinFor(Http.read(body, PinRequest.class));
        try {
            topic.send(pin);
        } catch (ExecutionException | TimeoutException e) {
            throw Http.problem(Status.SERVICE_UNAVAILABLE, "Kafka did not take the pin");
        }
        return Json.write(pin);
    }

    private static Pin pinFor(PinRequest request) {
        long seconds = Objects.requireNonNullElse(request.seconds(), DEFAULT_SECONDS);
        if (seconds < 1 || seconds > Pin.LONGEST.toSeconds()) {
            throw Http.problem(
                    Status.BAD_REQUEST, "seconds must be from 1 to " + Pin.LONGEST.toSeconds() + ", not " + seconds);
        }
        try {
            return new Pin(
                    request.gameId(),
                    Instant.now().truncatedTo(ChronoUnit.MILLIS).plusSeconds(seconds));
        } catch (IllegalArgumentException e) {
            throw Http.problem(Status.BAD_REQUEST, String.valueOf(e.getMessage()));
        }
    }
}
