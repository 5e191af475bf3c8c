package org.kibitz.dashboard.shell;

import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.NotAcceptableException;
import jakarta.ws.rs.NotAllowedException;
import jakarta.ws.rs.NotFoundException;
import jakarta.ws.rs.core.Response;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/** Says why a request matched no route. */
class UnknownRoutes {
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
