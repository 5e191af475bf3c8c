package org.kibitz.ingest.shell;

import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerRequest;
import java.util.concurrent.Semaphore;
import org.kibitz.http.Problem;
import org.kibitz.http.RequestFilter;
import org.kibitz.ingest.push.PushService;

/** One request's body, whatever its content type, held within a budget that all share. Used on its event loop only. */
final class BoundedBody {
    private final Promise<byte[]> whole = Promise.promise();
    private final Semaphore budget;
    private Buffer body = Buffer.buffer();
    private int reserved;

    /** @param budget a permit for each byte */
    BoundedBody(Semaphore budget) {
        this.budget = budget;
    }

    /** After a refusal the rest is read and dropped, as many clients see no answer until they have sent it all. */
    Future<byte[]> read(HttpServerRequest request) {
        if (request.isEnded()) {
            return Future.succeededFuture(new byte[0]);
        }
        request.handler(this::append);
        request.exceptionHandler(error -> refuse(Problem.badRequest("the body broke off")));
        request.endHandler(end -> {
            byte[] bytes = body.getBytes();
            body = Buffer.buffer();
            whole.tryComplete(bytes);
        });
        if ("100-continue".equalsIgnoreCase(request.getHeader("Expect"))) {
            request.response().writeContinue();
        }
        request.resume();
        return whole.future();
    }

    /** Call once the body is no longer needed. */
    void release() {
        budget.release(reserved);
        reserved = 0;
    }

    private void append(Buffer part) {
        if (whole.future().isComplete()) {
            return;
        }
        if (body.length() + part.length() > PushService.MAX_BYTES) {
            refuse(RequestFilter.bodyTooLarge());
        } else if (budget.tryAcquire(part.length())) {
            reserved += part.length();
            body.appendBuffer(part);
        } else {
            refuse(Problem.of(503, "too many large pushes are waiting"));
        }
    }

    private void refuse(Problem refusal) {
        body = Buffer.buffer();
        whole.tryFail(refusal);
    }
}
