package org.kibitz.http;

import io.smallrye.mutiny.Uni;
import io.vertx.core.Handler;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpVersion;
import io.vertx.core.net.impl.ConnectionBase;
import io.vertx.ext.web.RoutingContext;

/** For a resource that reads its body or writes its answer through Vert.x, to see the socket's back-pressure. */
public final class Responses {
    private Responses() {}

    /** Runs the handler, and gives what the resource returns: it completes when the answer ends or the client leaves. */
    public static Uni<Void> handledBy(RoutingContext context, Handler<RoutingContext> handler) {
        return Uni.createFrom().emitter(done -> {
            if (context.response().closed()) {
                done.complete(null);
                return;
            }
            context.addEndHandler(ended -> done.complete(null));
            handler.handle(context);
        });
    }

    /** Breaks an answer off at once. Vert.x's own close first waits for what is unsent, which a stalled client never takes. */
    @SuppressWarnings("FutureReturnValueIgnored") // Nothing is left to do if closing fails.
    public static void abort(HttpServerRequest request) {
        if (request.version() != HttpVersion.HTTP_2 && request.connection() instanceof ConnectionBase connection) {
            connection.channelHandlerContext().close();
        } else {
            request.response().reset();
        }
    }
}
