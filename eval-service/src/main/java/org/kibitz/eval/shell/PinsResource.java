package org.kibitz.eval.shell;

import jakarta.annotation.security.RolesAllowed;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.hibernate.validator.constraints.Range;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Pin;
import org.kibitz.http.Problem;
import org.kibitz.http.Roles;

/** {@code POST /api/pins}. */
@Path("/api/pins")
@Tag(name = "Evaluation")
@RolesAllowed(Roles.WRITE)
public class PinsResource {
    private static final long DEFAULT_SECONDS = 60;

    private final PinTopic topic;

    /** @param seconds how long the pin holds */
    public record PinRequest(
            @Schema(required = true) String gameId,

            @Range(min = 1, max = Pin.MAX_SECONDS, message = "must be from {min} to {max}") @Nullable
            Long seconds) {}

    PinsResource(PinTopic topic) {
        this.topic = topic;
    }

    @POST
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(operationId = "pin", summary = "Have a game analysed first and further, for 1 to 3,600 seconds")
    @APIResponse(responseCode = "200", description = "Kafka holds the pin")
    @APIResponse(responseCode = "400", description = "A bad request, with its cause")
    @APIResponse(responseCode = "503", description = "Kafka did not answer")
    public Pin pin(@NotNull(message = "is missing") @Valid PinRequest body) throws InterruptedException {
        long seconds = Objects.requireNonNullElse(body.seconds(), DEFAULT_SECONDS);
        Instant expiresAt = Instant.now().truncatedTo(ChronoUnit.MILLIS).plusSeconds(seconds);
        Pin pin = Problem.parsing(() -> new Pin(body.gameId(), expiresAt));
        try {
            topic.send(pin);
        } catch (ExecutionException | TimeoutException e) {
            throw Problem.of(503, "Kafka did not take the pin");
        }
        return pin;
    }
}
