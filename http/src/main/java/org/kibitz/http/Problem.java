package org.kibitz.http;

import io.netty.handler.codec.http.HttpResponseStatus;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
import jakarta.ws.rs.core.Response;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Json;

/** An error as RFC 9457 has it. A resource throws it, and a Vert.x handler {@linkplain #send sends} it. */
public final class Problem extends RuntimeException {
    static final String MEDIA_TYPE = "application/problem+json";

    private static final long serialVersionUID = 1L;
    private static final int RETRY_SECONDS = 5;

    private final int status;
    private final int retrySeconds;

    private record Body(String title, int status, String detail) {}

    private Problem(int status, @Nullable String detail, int retrySeconds) {
        super(detail, null, false, false);
        this.status = status;
        this.retrySeconds = retrySeconds;
    }

    /** A 401 gets {@code WWW-Authenticate}, and a 502 or 503 gets {@code Retry-After}. */
    public static Problem of(int status, @Nullable String detail) {
        return new Problem(status, detail, status == 502 || status == 503 ? RETRY_SECONDS : 0);
    }

    public static Problem badRequest(@Nullable String detail) {
        return of(400, detail);
    }

    public static Problem notFound(@Nullable String detail) {
        return of(404, detail);
    }

    public static Problem unavailable(@Nullable String detail, int retrySeconds) {
        return new Problem(503, detail, retrySeconds);
    }

    /** Runs a parser of the caller's input, and turns its {@link IllegalArgumentException} into a 400. */
    public static <T extends @Nullable Object> T parsing(Supplier<T> parser) {
        try {
            return parser.get();
        } catch (IllegalArgumentException e) {
            throw badRequest(e.getMessage());
        }
    }

    public int status() {
        return status;
    }

    /** Does nothing if the answer has begun, or the client has left. */
    public void send(HttpServerResponse response) {
        if (!response.headWritten() && !response.closed()) {
            headers().forEach(response::putHeader);
            response.setStatusCode(status).end(Buffer.buffer(json()));
        }
    }

    public Response response() {
        Response.ResponseBuilder response = Response.status(status).entity(json());
        headers().forEach(response::header);
        return response.build();
    }

    private Map<String, String> headers() {
        Map<String, String> headers = new HashMap<>(Map.of("Content-Type", MEDIA_TYPE));
        if (status == 401) {
            headers.put("WWW-Authenticate", "Bearer");
        }
        if (retrySeconds > 0) {
            headers.put("Retry-After", String.valueOf(retrySeconds));
        }
        return headers;
    }

    private byte[] json() {
        return Json.write(
                new Body(HttpResponseStatus.valueOf(status).reasonPhrase(), status, String.valueOf(getMessage())));
    }
}
