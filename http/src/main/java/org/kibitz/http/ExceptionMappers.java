package org.kibitz.http;

import io.quarkus.security.ForbiddenException;
import io.quarkus.security.UnauthorizedException;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.validation.ConstraintViolationException;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import java.util.stream.Collectors;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/** Answers every failure of a resource with a {@link Problem}. */
class ExceptionMappers {
    private static final System.Logger LOG = System.getLogger(ExceptionMappers.class.getName());

    @ServerExceptionMapper
    Response problem(Problem problem) {
        return problem.response();
    }

    @ServerExceptionMapper({ForbiddenException.class, UnauthorizedException.class})
    Response denied(RoutingContext context) {
        return Caller.of(context).refusal().get().response();
    }

    @ServerExceptionMapper
    Response invalid(ConstraintViolationException invalid) {
        return Problem.badRequest(invalid.getConstraintViolations().stream()
                        .map(each ->
                                each.getPropertyPath().toString().replaceFirst(".*\\.", "") + " " + each.getMessage())
                        .sorted()
                        .collect(Collectors.joining("; ")))
                .response();
    }

    @ServerExceptionMapper
    Response unmatched(WebApplicationException refusal, HttpServerRequest request) {
        int status = refusal.getResponse().getStatus();
        if (refusal.getResponse().hasEntity()) {
            return refusal.getResponse();
        }
        String detail = switch (status) {
            case 404 -> "there is no route " + request.path() + "; /q/openapi lists them";
            case 405 -> request.path() + " does not take " + request.method();
            case 406 -> request.path() + " answers in a type that the Accept header rules out";
            default -> refusal.getMessage();
        };
        return Problem.of(status, detail).response();
    }

    @ServerExceptionMapper
    Response failed(Exception error, HttpServerRequest request) {
        LOG.log(System.Logger.Level.ERROR, "A request for " + request.path() + " failed", error);
        return Problem.of(500, "the server failed; its log has the cause").response();
    }
}
