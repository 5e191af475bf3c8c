package org.kibitz.http;

import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.buffer.Buffer;
import io.vertx.ext.web.RoutingContext;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;

/** Sends one answer a chunk at a time, no faster than the client reads, and cuts off a client that stops reading. */
final class AnswerWriter {
    private static final System.Logger LOG = System.getLogger(AnswerWriter.class.getName());
    private static final int CHUNK_BYTES = 32 << 10;
    private static final Duration WRITE_TIMEOUT = Duration.ofSeconds(10);

    /** So that a client that reads a trickle cannot hold its memory for good. */
    private static final Duration LONGEST_ANSWER = Duration.ofMinutes(2);

    private final Answer answer;
    private final Executor readers;
    private final RoutingContext context;
    private final Promise<Void> done = Promise.promise();
    private final long startedAt = System.nanoTime();
    private byte[] part = {};
    private boolean lastPart;

    /** Reads the first part, so it is called on a reader's thread. */
    AnswerWriter(Answer answer, Executor readers, RoutingContext context) {
        this.answer = answer;
        this.readers = readers;
        this.context = context;
        readPart();
    }

    /** Roughly, what the answer holds in memory: a part, and the rows that the next is made from. */
    int heldBytes() {
        return lastPart ? part.length : 2 * part.length;
    }

    /** To be called on the request's event loop. The result succeeds once the answer is over, however that came about. */
    Future<Void> start() {
        answer.headers().forEach(context.response()::putHeader);
        if (lastPart) {
            context.response().putHeader("Content-Length", String.valueOf(part.length));
        } else {
            context.response().setChunked(true);
        }
        writeFrom(0);
        return done.future();
    }

    private void readPart() {
        part = answer.parts().next();
        lastPart = !answer.parts().hasNext();
    }

    private void writeFrom(int start) {
        Context loop = context.vertx().getOrCreateContext();
        if (context.response().closed() || System.nanoTime() - startedAt > LONGEST_ANSWER.toNanos()) {
            abort();
        } else if (start < part.length) {
            int length = Math.min(CHUNK_BYTES, part.length - start);
            context.response()
                    .write(Buffer.buffer(length).appendBytes(part, start, length))
                    .timeout(WRITE_TIMEOUT.toMillis(), TimeUnit.MILLISECONDS)
                    .onComplete(written -> loop.runOnContext(next -> writeFrom(start + length)), failure -> abort());
        } else if (lastPart) {
            // Only now that the socket has it all, or the answers to pipelined requests would pile up behind it.
            context.response().end();
            done.complete();
        } else {
            Future.fromCompletionStage(CompletableFuture.runAsync(this::readPart, readers), loop)
                    .onComplete(read -> writeFrom(0), failure -> {
                        LOG.log(System.Logger.Level.WARNING, "An answer was broken off: " + failure.getMessage());
                        abort();
                    });
        }
    }

    private void abort() {
        done.tryComplete();
        Responses.abort(context.request());
    }
}
