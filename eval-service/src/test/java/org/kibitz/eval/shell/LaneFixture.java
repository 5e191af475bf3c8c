package org.kibitz.eval.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.smallrye.mutiny.Multi;
import io.smallrye.reactive.messaging.kafka.api.IncomingKafkaRecordMetadata;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.record.TimestampType;
import org.awaitility.Awaitility;
import org.eclipse.microprofile.reactive.messaging.Message;
import org.kibitz.eval.Classifier;
import org.kibitz.eval.Evaluator;
import org.kibitz.eval.HeldSearches;
import org.kibitz.events.DeadLetter;
import org.kibitz.events.DeepEval;
import org.kibitz.events.Eval;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Json;
import org.kibitz.events.Mode;
import org.kibitz.events.Topic;
import org.kibitz.messaging.CloudEvents;
import org.kibitz.messaging.TopicNames;

/** A lane's surroundings: a channel of moves, held searches, and a list for a broker. */
final class LaneFixture implements AutoCloseable {
    static final TopicPartition MOVES = new TopicPartition("kibitz.moves", 0);
    private static final TopicNames NAMES = new TopicNames("kibitz");
    static final Instant NOW = Instant.parse("2024-04-04T18:30:00Z");
    static final Classifier LEVEL = positions -> positions.stream()
            .map(each -> new Classifier.Verdict(new Eval.Classes(1, 2, 5), 0))
            .toList();

    final HeldSearches searches = new HeldSearches();
    final MeterRegistry metrics = new SimpleMeterRegistry();
    final List<ConsumerRecord<byte[], byte[]>> log = new CopyOnWriteArrayList<>();
    final List<GameEvent> evals = new CopyOnWriteArrayList<>();
    final List<DeepEval> previews = new CopyOnWriteArrayList<>();
    final List<DeadLetter> deadLetters = new CopyOnWriteArrayList<>();
    final Set<Long> acked = ConcurrentHashMap.newKeySet();
    final List<Throwable> nacks = new CopyOnWriteArrayList<>();

    volatile Function<Object, CompletableFuture<Void>> broker = message -> CompletableFuture.completedFuture(null);
    volatile Classifier classifier = LEVEL;
    Duration maxLiveLag = Duration.ofHours(1);
    volatile boolean diskFull;
    Lane lane;

    static void await(Callable<Boolean> condition) {
        Awaitility.await()
                .pollInSameThread()
                .pollInterval(Duration.ofMillis(5))
                .atMost(Duration.ofSeconds(30))
                .until(condition);
    }

    void write(List<? extends GameEvent> events) {
        events.forEach(event -> write(Json.write(event), LaneMetrics.label(event.mode()), NOW));
    }

    ConsumerRecord<byte[], byte[]> write(byte[] value, String modeHeader, Instant time) {
        var headers = new ProducerRecord<>("", "").headers();
        if (modeHeader != null) {
            headers.add(CloudEvents.MODE, modeHeader.getBytes(UTF_8));
        }
        var record = new ConsumerRecord<>(
                MOVES.topic(),
                0,
                log.size(),
                time.toEpochMilli(),
                TimestampType.CREATE_TIME,
                0,
                0,
                "key".getBytes(UTF_8),
                value,
                headers,
                Optional.empty());
        log.add(record);
        return record;
    }

    /** Starts a lane on what has been written. */
    void open(Mode mode) {
        Evaluator evaluator = Evaluator.of(searches, positions -> classifier.classify(positions));
        lane = new Lane(
                mode,
                new MoveScheduler(
                        mode, evaluator, new LoadShedder(maxLiveLag, () -> true), Clock.fixed(NOW, ZoneOffset.UTC)),
                () -> new OrderedPublisher(
                        new ResultSender(NAMES, this::send, metrics),
                        () -> {},
                        new LaneMetrics(metrics, mode)::published),
                () -> diskFull);
        Multi.createFrom().iterable(log).map(this::message).subscribe(lane);
    }

    void awaitAllAcked() {
        await(() -> acked.size() == log.size());
    }

    @Override
    public void close() {
        if (lane != null) {
            lane.close();
        }
    }

    private Message<byte[]> message(ConsumerRecord<byte[], byte[]> record) {
        return Message.of(record.value())
                .addMetadata(new IncomingKafkaRecordMetadata<>(record, "moves"))
                .withAck(() -> CompletableFuture.runAsync(() -> acked.add(record.offset()), Runnable::run))
                .withNack(cause -> CompletableFuture.runAsync(() -> nacks.add(cause), Runnable::run));
    }

    private CompletableFuture<Void> send(ProducerRecord<byte[], byte[]> record) {
        if (record.topic().equals(NAMES.of(Topic.EVALS))) {
            return send(Json.read(record.value(), GameEvent.class), evals);
        }
        return record.topic().equals(NAMES.of(Topic.DEEP_EVALS))
                ? send(Json.read(record.value(), DeepEval.class), previews)
                : send(Json.read(record.value(), DeadLetter.class), deadLetters);
    }

    private <T> CompletableFuture<Void> send(T message, List<T> topic) {
        CompletableFuture<Void> answer = broker.apply(message);
        if (!answer.isCompletedExceptionally()) {
            topic.add(message);
        }
        return answer;
    }
}
