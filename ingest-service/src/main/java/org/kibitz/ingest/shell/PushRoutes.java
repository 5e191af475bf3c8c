package org.kibitz.ingest.shell;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.netty.handler.codec.http.HttpUtil;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.WorkerExecutor;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Update;
import org.kibitz.ingest.Timeline;
import org.kibitz.ingest.UpdateSink;
import org.kibitz.ingest.push.PushService;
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

    /** Turns pushes away while they could only wait and fail. */
    interface Gate {
        /** Why none can be taken now; null if they can. Never waits. */
        @Nullable
        String obstacle();
    }

    private interface Push {
        Object take(byte[] body) throws Refusal;
    }

    private record Outcomes(Counter taken, Counter refused) {
        Outcomes(MeterRegistry metrics, String route) {
            this(
                    metrics.counter("kibitz.ingest.pushes", "route", route, "outcome", "taken"),
                    metrics.counter("kibitz.ingest.pushes", "route", route, "outcome", "refused"));
        }
    }

    private final Semaphore budget = new Semaphore(4 * PushService.MAX_BYTES);
    private final PushService pushes;
    private final Gate gate;
    private final Vertx vertx;
    private final WorkerExecutor workers;

    /** Hands small pushes to the producer, which can block, and waits for no confirmation. */
    private final ExecutorService sender = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "push-small");
        thread.setDaemon(true);
        return thread;
    });

    private final Outcomes pgnOutcomes;
    private final Outcomes updatesOutcomes;
    private final Counter badGames;
    private final boolean guardedByDashboard;
    private final Duration timeout;

    PushRoutes(
            UpdateSink sink,
            Stamp stamp,
            Gate gate,
            IngestSettings settings,
            Vertx vertx,
            MeterRegistry metrics,
            @ConfigProperty(name = "kibitz.dashboard.ingest-url") Optional<String> ingestUrl) {
        this.pushes = new PushService(sink.applying(stamp::on), Timeline.SYSTEM, settings.pushTimeout());
        this.workers = vertx.createSharedWorkerExecutor("push", WORKERS);
        this.gate = gate;
        this.vertx = vertx;
        this.pgnOutcomes = new Outcomes(metrics, "pgn");
        this.updatesOutcomes = new Outcomes(metrics, "updates");
        this.badGames = Counter.builder("kibitz.ingest.bad.games")
                .description("Games that were refused, whole or in part")
                .tag("from", "push")
                .register(metrics);
        this.guardedByDashboard = ingestUrl.equals(Optional.of("none"));
        this.timeout = settings.pushTimeout();
    }

    void register(@Observes Router router) {
        router.route("/api/pgn").order(ORDER).handler(this::servePgn);
        router.route("/api/updates").order(ORDER).handler(context -> serve(context, updatesOutcomes, this::updates));
    }

    @PreDestroy
    void close() {
        sender.shutdownNow();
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
        String charset = charset(context.request().getHeader("Content-Type"));
        serve(context, pgnOutcomes, body -> onWorker(bytes -> pgn(bytes, source, charset), body));
    }

    /** The charset that a content type names. {@code file --mime} writes "binary" and "unknown-8bit" for none. */
    static @Nullable String charset(@Nullable String contentType) {
        if (contentType == null) {
            return null;
        }
        String name = Objects.toString(HttpUtil.getCharsetAsSequence(contentType), "")
                .replace("\"", "")
                .strip();
        return name.matches("|binary|unknown-8bit") ? null : name;
    }

    private PushService.PgnAnswer pgn(byte[] body, String source, @Nullable String charset) throws Refusal {
        PushService.PgnAnswer answer = pushes.pgn(body, source, charset);
        badGames.increment((double)
                answer.games().stream().filter(game -> game.error() != null).count());
        return answer;
    }

    private Future<Object> updates(byte[] body) {
        if (!PushService.isSmall(body)) {
            return onWorker(pushes::updates, body);
        }
        CompletableFuture<Object> answer = new CompletableFuture<>();
        long timer =
                vertx.setTimer(Math.max(1, timeout.toMillis()), id -> answer.completeExceptionally(PushService.late()));
        sender.execute(() -> {
            if (!answer.isDone()) {
                pushes.smallUpdates(body, answer);
            }
        });
        return Future.fromCompletionStage(answer, vertx.getOrCreateContext())
                .andThen(outcome -> vertx.cancelTimer(timer));
    }

    private Future<Object> onWorker(Push push, byte[] body) {
        long queuedAt = System.nanoTime();
        return workers.executeBlocking(() -> take(push, body, queuedAt), false);
    }

    private void serve(RoutingContext context, Outcomes outcomes, Function<byte[], Future<Object>> push) {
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
        RequestBody upload = new RequestBody(budget, PushService.MAX_BYTES, PushService::tooLarge);
        upload.read(request)
                .compose(body -> {
                    Refusal closed = closed();
                    return closed == null ? push.apply(body) : Future.failedFuture(closed);
                })
                .onComplete(outcome -> {
                    upload.release();
                    if (outcome.succeeded()) {
                        Answers.ok(context.response(), outcome.result());
                    } else {
                        Answers.failure(context.response(), outcome.cause());
                    }
                    (outcome.succeeded() ? outcomes.taken() : outcomes.refused()).increment();
                });
    }

    /** While Kafka is down every worker waits, and the queue behind them must not grow for good. */
    private Object take(Push push, byte[] body, long queuedAt) throws Refusal {
        if (System.nanoTime() - queuedAt > timeout.toNanos()) {
            throw new Refusal(Refusal.Kind.UNAVAILABLE, "too many pushes are waiting for Kafka");
        }
        Refusal closed = closed();
        if (closed != null) {
            throw closed;
        }
        return push.take(body);
    }

    private @Nullable Refusal closed() {
        String obstacle = gate.obstacle();
        return obstacle == null
                ? null
                : new Refusal(Refusal.Kind.UNAVAILABLE, obstacle + "; nothing of the push was taken, so send it again");
    }
}
