package org.kibitz.eval.shell;

import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import org.kibitz.events.BadJsonException;
import org.kibitz.events.Json;

/** Reads the routes' JSON, and writes their errors as RFC 9457 has them. */
final class Http {
    static final String PROBLEM = "application/problem+json";

    private static final int MAX_BODY_BYTES = 16 << 10;

    record Problem(String title, int status, String detail) {}

    private Http() {}

    static <T> T read(InputStream body, Class<T> type) {
        try {
            byte[] json = body.readNBytes(MAX_BODY_BYTES + 1);
            if (json.length > MAX_BODY_BYTES) {
                throw problem(Response.Status.REQUEST_ENTITY_TOO_LARGE, "the body can have at most 16 KB");
            }
            return Json.read(json, type);
        } catch (IOException e) {
            throw problem(Response.Status.BAD_REQUEST, "the body broke off");
        } catch (BadJsonException e) {
            throw problem(Response.Status.BAD_REQUEST, String.valueOf(e.getMessage()));
        }
    }

    static WebApplicationException problem(Response.Status status, String detail) {
        Response.ResponseBuilder response = Response.status(status)
                .type(PROBLEM)
                .entity(Json.write(new Problem(status.getReasonPhrase(), status.getStatusCode(), detail)));
        if (status == Response.Status.SERVICE_UNAVAILABLE) {
            response.header("Retry-After", "5");
        }
        return new WebApplicationException(detail, response.build());
    }
}
