package org.kibitz.ingest.shell;

import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.WorkerExecutor;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import java.net.URI;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import org.kibitz.ingest.manage.SourceService;
import org.kibitz.ingest.push.Refusal;

/** {@code /api/sources}. A source is named by its id in the path, or by {@code ?name=}. */
final class SourceRoutes {
    /** After the dashboard's guard. */
    private static final int ORDER = -900;

    private static final String PATH = "/api/sources";
    private static final int WORKERS = 4;
    private static final int MAX_BYTES = 16 << 10;

    private record Reply(int status, @Nullable Object body) {}

    private final Semaphore budget = new Semaphore(64 * MAX_BYTES);
    private final SourceService desk;
    private final WorkerExecutor workers;
    private final boolean guardedByDashboard;

    SourceRoutes(SourceService desk, Vertx vertx, boolean guardedByDashboard) {
        this.desk = desk;
        this.workers = vertx.createSharedWorkerExecutor("sources", WORKERS);
        this.guardedByDashboard = guardedByDashboard;
    }

    void register(Router router) {
        router.routeWithRegex(PATH + "(?:/.*)?").order(ORDER).handler(this::serve);
    }

    private void serve(RoutingContext context) {
        HttpServerRequest request = context.request();
        String method = request.method().name();
        String key;
        try {
            String id = context.normalizedPath().substring(PATH.length()).replaceAll("^/|/$", "");
            key = id.isEmpty()
                    ? request.getParam("name")
                    : URI.create("/" + id).getPath().substring(1);
        } catch (IllegalArgumentException e) {
            refuse(context, 400, "the address is malformed; write a percent sign as %25");
            return;
        }
        if (key == null && method.equals("DELETE")) {
            refuse(context, 400, "name the source to remove, as " + PATH + "/ID or " + PATH + "?name=NAME");
        } else if (!method.equals("GET") && !method.equals(key == null ? "POST" : "DELETE")) {
            String methods = key == null ? "GET, POST" : "GET, DELETE";
            context.response().putHeader("Allow", methods);
            refuse(context, 405, "this address takes only " + methods);
        } else if (!method.equals("GET") && !guardedByDashboard && request.getHeader("Origin") != null) {
            // Any site that the operator visits could otherwise add sources through a loopback port.
            refuse(context, 403, "a web page can change sources only through the dashboard's port");
        } else {
            answer(context, method, key);
        }
    }

    private void answer(RoutingContext context, String method, @Nullable String key) {
        RequestBody upload = new RequestBody(
                budget, MAX_BYTES, () -> new Refusal(Refusal.Kind.TOO_LARGE, "the body can have at most 16 KB"));
        Future<byte[]> body =
                context.request().isEnded() ? Future.succeededFuture(new byte[0]) : upload.read(context.request());
        body.compose(bytes -> workers.executeBlocking(() -> reply(method, key, bytes), false))
                .onComplete(outcome -> {
                    upload.release();
                    if (outcome.succeeded()) {
                        Answers.json(
                                context.response(),
                                outcome.result().status(),
                                outcome.result().body());
                    } else {
                        Answers.failure(context.response(), outcome.cause());
                    }
                });
    }

    private Reply reply(String method, @Nullable String key, byte[] body) throws Refusal {
        if (method.equals("POST")) {
            SourceService.Added added = desk.add(body);
            return new Reply(added.created() ? 201 : 200, added.source());
        }
        if (key == null) {
            return new Reply(200, desk.list());
        }
        if (method.equals("GET")) {
            return new Reply(200, desk.get(key));
        }
        desk.remove(key);
        return new Reply(204, null);
    }

    private static void refuse(RoutingContext context, int status, String detail) {
        context.request().resume();
        Answers.problem(context.response(), status, detail);
    }
}
