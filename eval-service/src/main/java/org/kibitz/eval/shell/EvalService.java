package org.kibitz.eval.shell;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.kibitz.engine.EnginePool;
import org.kibitz.engine.Engines;
import org.kibitz.engine.SearchPriority;
import org.kibitz.eval.Evaluation;
import org.kibitz.eval.Evaluator;
import org.kibitz.events.Eval;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Mode;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Topic;
import org.kibitz.messaging.Cluster;
import org.kibitz.messaging.Lead;
import org.kibitz.messaging.LiveTraffic;
import org.kibitz.messaging.Publisher;

/** Reads {@code kibitz.moves} in a live and a backfill lane, and writes {@code kibitz.evals}. */
@Singleton
class EvalService {
    static final String NAME = "eval";

    private static final Duration STOP_WAIT = Duration.ofMillis(1500);

    /** The moves of a batch share a timeout, so live batches are small. */
    private static final int LIVE_BATCH = 32;

    private static final int BACKFILL_BATCH = 256;

    /** A stage with more records than this before it is falling behind. */
    private static final int STAGE_LAG = 64;

    private final EvalSettings settings;
    private final Evaluation evaluation;
    private final DeepService deep;
    private final Cluster cluster;
    private final Publisher publisher;
    private final Lead lead;
    private final MeterRegistry metrics;
    private final LiveTraffic live = new LiveTraffic();
    private final LoadShedder shedder;
    private volatile List<Lane> lanes = List.of();

    EvalService(
            EvalSettings settings,
            Evaluation evaluation,
            DeepService deep,
            Cluster cluster,
            Publisher publisher,
            Lead lead,
            MeterRegistry metrics) {
        this.lead = lead;
        this.settings = settings;
        this.evaluation = evaluation;
        this.deep = deep;
        this.cluster = cluster;
        this.publisher = publisher;
        this.metrics = metrics;
        shedder = new LoadShedder(
                settings.maxLiveLag(),
                () -> evaluation
                        .pool()
                        .filter(pool -> pool.queued(SearchPriority.Urgency.LIVE) > 0)
                        .isPresent(),
                () -> lead.records() > STAGE_LAG);
    }

    /** Empty until the service has started. */
    List<Lane> lanes() {
        return lanes;
    }

    String engineName() {
        return evaluation.pool().map(EnginePool::engineName).orElse(Engines.NONE);
    }

    void start(@Observes StartupEvent event) {
        if (settings.maxLiveLag().isNegative()) {
            throw new IllegalArgumentException("kibitz.eval.max-live-lag cannot be negative.");
        }
        lanes = Arrays.stream(Mode.values())
                .map(mode -> lane(mode, evaluation.evaluator()))
                .toList();
        lanes.forEach(Lane::start);
    }

    void stop(@Observes ShutdownEvent event) {
        long deadline = System.nanoTime() + STOP_WAIT.toNanos();
        lanes.forEach(Lane::stop);
        deep.close();
        evaluation.pool().ifPresent(EnginePool::close);
        try {
            for (Lane lane : lanes) {
                lane.awaitEnd(deadline);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void published(GameEvent event, Duration waited) {
        if (event.mode() == Mode.LIVE) {
            long now = System.currentTimeMillis();
            live.seen(now);
            if (event instanceof PlyRecord move && move.eval() != null && Intake.isUrgent(move)) {
                shedder.note(move.eval().tier() == Eval.Tier.CLASSIFIER, waited, now);
            }
        }
        deep.published(event);
    }

    private Lane lane(Mode mode, Evaluator evaluator) {
        String name = Item.name(mode);
        Map<String, Object> client = cluster.consumerSettings();
        client.put(ConsumerConfig.GROUP_ID_CONFIG, cluster.names().group(NAME + "-" + name));
        client.put(ConsumerConfig.MAX_POLL_RECORDS_CONFIG, mode == Mode.LIVE ? LIVE_BATCH : BACKFILL_BATCH);
        client.put(ConsumerConfig.ENABLE_METRICS_PUSH_CONFIG, false);
        if (mode == Mode.BACKFILL) {
            client.put(ConsumerConfig.FETCH_MIN_BYTES_CONFIG, Cluster.UNHURRIED_FETCH_BYTES);
        }
        Intake intake = new Intake(mode, evaluator, shedder, Clock.systemUTC());
        Delivery delivery = new Delivery(
                publisher::send,
                new LaneMetrics(metrics, mode),
                this::published,
                mode == Mode.BACKFILL ? new BackfillPace(lead, live) : new LivePace(lead));
        Lane lane = new Lane(
                name,
                cluster.names().of(Topic.MOVES),
                () -> new Reading(new KafkaConsumer<>(client), intake, delivery));
        Gauge.builder("kibitz.eval.open.records", lane::open).tag("lane", name).register(metrics);
        return lane;
    }
}
