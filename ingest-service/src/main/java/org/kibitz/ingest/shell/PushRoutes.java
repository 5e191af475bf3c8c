package org.kibitz.ingest.shell;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.vertx.core.Vertx;
import io.vertx.core.WorkerExecutor;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.kibitz.events.Update;
import org.kibitz.ingest.Timeline;
import org.kibitz.ingest.UpdateSink;
import org.kibitz.ingest.push.Pushes;
import org.kibitz.ingest.push.Refusal;

/** {@code POST /api/pgn} and {@code /api/updates}. As Vert.x routes they get a body as it is, even one called a form. */
@Singleton
class PushRoutes {
    /** After the dashboard's guard, and before Quarkus's own size check, whose refusal names no cause. */
    private static final int ORDER = -900;

    private static final int WORKERS = 8;

    /** Applies the operator's settings for an update's sender. */
    interface Stamp {
        Update on(Update update);
    }

    private interface Push {
        Object take(byte[] body) throws Refusal;
    }

    private final Semaphore budget = new Semaphore(4 * Pushes.MAX_BYTES);
    private final Pushes pushes;
    private final WorkerExecutor workers;
    private final MeterRegistry metrics;
    private final Counter badGames;
    private final boolean guardedByDashboard;
    private final long timeoutNanos;

    PushRoutes(
            UpdateSink sink,
            Stamp stamp,
            IngestSettings settings,
            Vertx vertx,
            MeterRegistry metrics,
            @ConfigProperty(name = "kibitz.dashboard.ingest-url") Optional<String> ingestUrl) {
        this.pushes = new Pushes(update -> sink.send(stamp.on(update)), Timeline.SYSTEM, settings.pushTimeout());
        this.workers = vertx.createSharedWorkerExecutor("push", WORKERS);
        this.metrics = metrics;
        this.badGames = Counter.builder("kibitz.ingest.bad.games")
                .description("Games that were refused, whole or in part")
                .tag("from", "push")
                .register(metrics);
        this.guardedByDashboard = ingestUrl.equals(Optional.of("none"));
        this.timeoutNanos = settings.pushTimeout().toNanos();
    }

    void register(@Observes Router router) {
        router.route("/api/pgn").order(ORDER).handler(this::servePgn);
        router.route("/api/updates").order(ORDER).handler(context -> serve(context, "updates", pushes::updates));
    }

    private void servePgn(RoutingContext context) {
        String source;
        try {
            source = context.request().getParam("source", "push");
        } catch (IllegalArgumentException e) {
            context.request().resume();
            Answers.problem(context.response(), 400, "the query is malformed; write a percent sign as %25");
            return;
        }
        serve(context, "pgn", body -> pgn(body, source));
    }

    private Pushes.PgnAnswer pgn(byte[] body, String source) throws Refusal {
        Pushes.PgnAnswer answer = pushes.pgn(body, source);
        badGames.increment((double)
                answer.games().stream().filter(game -> game.error() != null).count());
        return answer;
    }

    private void serve(RoutingContext context, String route, Push push) {
        HttpServerRequest request = context.request();
        if (!request.method().equals(HttpMethod.POST)) {
            request.resume();
            Answers.problem(context.response().putHeader("Allow", "POST"), 405, request.path() + " takes only POST");
            return;
        }
        // Any site that the operator visits could otherwise push games to a loopback port.
        if (!guardedByDashboard && request.getHeader("Origin") != null) {
            request.resume();
            Answers.problem(context.response(), 403, "a web page can push only through the dashboard's port");
            return;
        }
        Upload upload = new Upload(budget, Pushes.MAX_BYTES, Pushes::tooLarge);
        upload.read(request)
                .compose(body -> {
                    long queuedAt = System.nanoTime();
                    return workers.executeBlocking(() -> take(push, body, queuedAt), false);
                })
                .onComplete(outcome -> {
                    upload.release();
                    if (outcome.succeeded()) {
                        Answers.ok(context.response(), outcome.result());
                    } else {
                        Answers.failure(context.response(), outcome.cause());
                    }
                    String result = outcome.succeeded() ? "taken" : "refused";
                    metrics.counter("kibitz.ingest.pushes", "route", route, "outcome", result)
                            .increment();
                });
    }

    /** While Kafka is down every worker waits, and the queue behind them must not grow for good. */
    private Object take(Push push, byte[] body, long queuedAt) throws Refusal {
        if (System.nanoTime() - queuedAt > timeoutNanos) {
            throw new Refusal(Refusal.Kind.UNAVAILABLE, "too many pushes are waiting for Kafka");
        }
        return push.take(body);
    }
}
