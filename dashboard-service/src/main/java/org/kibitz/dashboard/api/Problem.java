package org.kibitz.dashboard.api;

import io.netty.handler.codec.http.HttpResponseStatus;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import org.kibitz.events.Json;

/** An error as RFC 9457 has it. */
public record Problem(String title, int status, String detail) {
    static final String MEDIA_TYPE = "application/problem+json";

    public static Problem of(int status, String detail) {
        return new Problem(HttpResponseStatus.valueOf(status).reasonPhrase(), status, detail);
    }

    public Response.ResponseBuilder response() {
        return Response.status(status).type(MEDIA_TYPE).entity(Json.write(this));
    }

    public WebApplicationException exception() {
        return new WebApplicationException(detail, response().build());
    }

    /** For a Vert.x route, which has no mapper for the exception that carries a problem. */
    public static void send(WebApplicationException refused, HttpServerResponse response) {
        Response refusal = refused.getResponse();
        refusal.getStringHeaders().forEach(response::putHeader);
        response.setStatusCode(refusal.getStatus()).end(Buffer.buffer((byte[]) refusal.getEntity()));
    }

    public void send(HttpServerResponse response) {
        response.setStatusCode(status).putHeader("Content-Type", MEDIA_TYPE).end(Buffer.buffer(Json.write(this)));
    }
}
