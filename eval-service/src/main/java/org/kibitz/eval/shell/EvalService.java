package org.kibitz.eval.shell;

import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;
import org.kibitz.eval.Evaluator;
import org.kibitz.eval.NetworkClassifier;
import org.kibitz.eval.engine.EnginePool;
import org.kibitz.eval.engine.Engines;
import org.kibitz.events.Mode;
import org.kibitz.events.Topic;
import org.kibitz.messaging.Cluster;
import org.kibitz.messaging.Publisher;
import org.kibitz.models.ModelFiles;

/** Reads {@code kibitz.moves} in a live and a backfill lane, and writes {@code kibitz.evals}. */
@Singleton
class EvalService {
    static final String NAME = "eval";

    private static final System.Logger LOG = System.getLogger(EvalService.class.getName());
    private static final Duration STOP_WAIT = Duration.ofMillis(1500);

    /** A move is published with the last of its batch, so live batches are small. */
    private static final int LIVE_BATCH = 32;

    private static final int BACKFILL_BATCH = 256;

    private final EvalSettings settings;
    private final Optional<Path> models;
    private final Cluster cluster;
    private final Publisher publisher;
    private final MeterRegistry metrics;
    private volatile List<Lane> lanes = List.of();
    private volatile @Nullable EnginePool pool;
    private volatile @Nullable NetworkClassifier classifier;

    EvalService(
            EvalSettings settings,
            @ConfigProperty(name = "kibitz.models.dir") Optional<Path> models,
            Cluster cluster,
            Publisher publisher,
            MeterRegistry metrics) {
        this.settings = settings;
        this.models = models;
        this.cluster = cluster;
        this.publisher = publisher;
        this.metrics = metrics;
    }

    /** Empty until the classifier and the engines have answered. */
    List<Lane> lanes() {
        return lanes;
    }

    String engineName() {
        EnginePool engines = pool;
        return engines == null ? Engines.NONE : engines.engineName();
    }

    void start(@Observes StartupEvent event) {
        if (settings.maxLiveLag().isNegative()) {
            throw new IllegalArgumentException("kibitz.eval.max-live-lag cannot be negative.");
        }
        pool = Engines.find(settings.engine()).map(this::startPool).orElse(null);
        if (pool == null && settings.engine().equals(Engines.AUTO)) {
            LOG.log(Level.WARNING, Engines.NOT_FOUND);
        }
        NetworkClassifier network = NetworkClassifier.load(ModelFiles.of(models));
        classifier = network;
        Evaluator evaluator = Evaluator.of(pool, network);
        lanes = Arrays.stream(Mode.values()).map(mode -> lane(mode, evaluator)).toList();
        lanes.forEach(Lane::start);
    }

    void stop(@Observes ShutdownEvent event) {
        long deadline = System.nanoTime() + STOP_WAIT.toNanos();
        lanes.forEach(Lane::stop);
        Optional.ofNullable(pool).ifPresent(EnginePool::close);
        try {
            for (Lane lane : lanes) {
                lane.awaitEnd(deadline);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        Optional.ofNullable(classifier).ifPresent(NetworkClassifier::close);
    }

    private EnginePool startPool(Path program) {
        int count = settings.engines().orElse(Runtime.getRuntime().availableProcessors());
        EnginePool engines = EnginePool.start(program, count, settings.cacheSize());
        FunctionCounter.builder("kibitz.eval.searches", engines, EnginePool::searches)
                .register(metrics);
        FunctionCounter.builder("kibitz.eval.cache.hits", engines, EnginePool::cacheHits)
                .register(metrics);
        FunctionCounter.builder("kibitz.eval.engine.restarts", engines, EnginePool::restarts)
                .register(metrics);
        for (Mode mode : Mode.values()) {
            Gauge.builder("kibitz.eval.queued.positions", () -> engines.queued(mode))
                    .tag("lane", Item.name(mode))
                    .register(metrics);
        }
        return engines;
    }

    private Lane lane(Mode mode, Evaluator evaluator) {
        String name = Item.name(mode);
        Map<String, Object> client = cluster.consumerSettings();
        client.put(ConsumerConfig.GROUP_ID_CONFIG, cluster.names().group(NAME + "-" + name));
        client.put(ConsumerConfig.MAX_POLL_RECORDS_CONFIG, mode == Mode.LIVE ? LIVE_BATCH : BACKFILL_BATCH);
        client.put(ConsumerConfig.ENABLE_METRICS_PUSH_CONFIG, false);
        Intake intake = new Intake(mode, evaluator, settings.maxLiveLag(), Clock.systemUTC());
        Delivery delivery = new Delivery(publisher::send, new LaneMetrics(metrics, mode));
        Lane lane = new Lane(
                name,
                cluster.names().of(Topic.MOVES),
                () -> new Reading(new KafkaConsumer<>(client), intake, delivery));
        Gauge.builder("kibitz.eval.open.records", lane::open).tag("lane", name).register(metrics);
        return lane;
    }
}
