package org.kibitz.ingest.shell;

import io.netty.handler.codec.http.HttpResponseStatus;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Json;
import org.kibitz.ingest.push.Refusal;

/** Writes JSON answers, and errors as RFC 9457 has them. */
final class Answers {
    private static final System.Logger LOG = System.getLogger(Answers.class.getName());

    record Problem(String title, int status, String detail) {}

    private Answers() {}

    static void ok(HttpServerResponse response, Object answer) {
        json(response, 200, answer);
    }

    static void json(HttpServerResponse response, int status, @Nullable Object answer) {
        if (answer != null) {
            send(response, status, "application/json", answer);
        } else if (!response.ended() && !response.closed()) {
            response.setStatusCode(status).end();
        }
    }

    static void problem(HttpServerResponse response, int status, String detail) {
        String title = HttpResponseStatus.valueOf(status).reasonPhrase();
        send(response, status, "application/problem+json", new Problem(title, status, detail));
    }

    static void failure(HttpServerResponse response, Throwable error) {
        if (!(error instanceof Refusal refusal)) {
            LOG.log(System.Logger.Level.ERROR, "A request failed", error);
            problem(response, 500, "the request failed; the service's log has the cause");
            return;
        }
        int status = switch (refusal.kind()) {
            case BAD_INPUT -> 400;
            case FORBIDDEN -> 403;
            case NOT_FOUND -> 404;
            case CONFLICT -> 409;
            case TOO_LARGE -> 413;
            case UNAVAILABLE -> 503;
        };
        problem(response, status, String.valueOf(refusal.getMessage()));
    }

    private static void send(HttpServerResponse response, int status, String type, Object body) {
        if (response.ended() || response.closed()) {
            return;
        }
        if (status == 503) {
            response.putHeader("Retry-After", "5");
        }
        response.setStatusCode(status).putHeader("Content-Type", type).end(Buffer.buffer(Json.write(body)));
    }
}
