package org.kibitz.dashboard.api;

import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.NotAcceptableException;
import jakarta.ws.rs.NotAllowedException;
import jakarta.ws.rs.NotFoundException;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/** Says why a request matched no route, or failed in one. */
class UnknownRoutes {
    private static final System.Logger LOG = System.getLogger(UnknownRoutes.class.getName());

    @ServerExceptionMapper
    Response refused(WebApplicationException refusal) {
        Response response = refusal.getResponse();
        return response.hasEntity() || response.getStatus() < 400
                ? response
                : Problem.of(response.getStatus(), String.valueOf(refusal.getMessage()))
                        .response()
                        .build();
    }

    @ServerExceptionMapper
    Response failed(Exception error, HttpServerRequest request) {
        LOG.log(System.Logger.Level.ERROR, "A request for " + request.path() + " failed", error);
        return Problem.of(500, "the server failed; its log has the cause")
                .response()
                .build();
    }

    @ServerExceptionMapper(NotFoundException.class)
    Response notFound(HttpServerRequest request) {
        return Problem.of(404, "there is no route " + request.path() + "; /q/openapi lists them")
                .response()
                .build();
    }

    @ServerExceptionMapper(NotAllowedException.class)
    Response notAllowed(HttpServerRequest request) {
        return Problem.of(405, request.path() + " does not take " + request.method())
                .response()
                .build();
    }

    @ServerExceptionMapper(NotAcceptableException.class)
    Response notAcceptable(HttpServerRequest request) {
        return Problem.of(406, request.path() + " answers in JSON, which the Accept header rules out")
                .response()
                .build();
    }
}
