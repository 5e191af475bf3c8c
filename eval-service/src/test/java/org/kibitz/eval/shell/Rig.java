package org.kibitz.eval.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.MockConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.consumer.OffsetCommitCallback;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.apache.kafka.common.record.TimestampType;
import org.awaitility.Awaitility;
import org.kibitz.eval.Classifier;
import org.kibitz.eval.Evaluator;
import org.kibitz.eval.HeldSearches;
import org.kibitz.events.DeadLetter;
import org.kibitz.events.DeepEval;
import org.kibitz.events.Eval;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Json;
import org.kibitz.events.Message;
import org.kibitz.events.Mode;
import org.kibitz.events.Topic;
import org.kibitz.messaging.CloudEvents;

/** A lane's surroundings: a partition of moves behind a mock consumer, held searches, and a list for a broker. */
final class Rig {
    static final TopicPartition MOVES = new TopicPartition("kibitz.moves", 0);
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
    private final Map<TopicPartition, OffsetAndMetadata> commits = new ConcurrentHashMap<>();

    volatile Function<Message, CompletableFuture<Void>> broker = message -> CompletableFuture.completedFuture(null);
    volatile Classifier classifier = LEVEL;
    Duration maxLiveLag = Duration.ofHours(1);
    Delivery.Pace pace = () -> Integer.MAX_VALUE;

    static void await(Callable<Boolean> condition) {
        Awaitility.await()
                .pollInSameThread()
                .pollInterval(Duration.ofMillis(5))
                .atMost(Duration.ofSeconds(30))
                .until(condition);
    }

    void write(List<? extends GameEvent> events) {
        events.forEach(event -> write(Json.write(event), Item.name(event.mode()), NOW));
    }

    ConsumerRecord<byte[], byte[]> write(byte[] value, String modeHeader, Instant time) {
        RecordHeaders headers = new RecordHeaders();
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

    long committed() {
        return commits.getOrDefault(MOVES, new OffsetAndMetadata(0)).offset();
    }

    /** Gives the log from its position on at each poll, as a broker would. */
    MockConsumer<byte[], byte[]> consumer() {
        MockConsumer<byte[], byte[]> consumer = new MockConsumer<>("earliest") {
            @Override
            public synchronized void commitAsync(
                    Map<TopicPartition, OffsetAndMetadata> offsets, OffsetCommitCallback callback) {
                commits.putAll(offsets);
                super.commitAsync(offsets, callback);
            }

            @Override
            public synchronized void rebalance(Collection<TopicPartition> assignment) {
                updateBeginningOffsets(Map.of(MOVES, committed()));
                super.rebalance(assignment);
            }

            private long committed() {
                return Rig.this.committed();
            }
        };
        consumer.schedulePollTask(() -> consumer.rebalance(List.of(MOVES)));
        feed(consumer);
        return consumer;
    }

    Reading reading(Mode lane, MockConsumer<byte[], byte[]> consumer) {
        Evaluator evaluator = Evaluator.of(searches, positions -> classifier.classify(positions));
        return new Reading(
                consumer,
                new Intake(
                        lane,
                        evaluator,
                        new LoadShedder(maxLiveLag, () -> true, () -> false),
                        Clock.fixed(NOW, ZoneOffset.UTC)),
                new Delivery(this::send, new LaneMetrics(metrics, lane), (event, age) -> {}, pace));
    }

    private void feed(MockConsumer<byte[], byte[]> consumer) {
        consumer.schedulePollTask(() -> {
            if (consumer.assignment().contains(MOVES) && consumer.paused().isEmpty()) {
                List<ConsumerRecord<byte[], byte[]>> all = new ArrayList<>(log);
                all.subList((int) consumer.position(MOVES), all.size()).forEach(consumer::addRecord);
            }
            Thread.yield();
            feed(consumer);
        });
    }

    private CompletableFuture<Void> send(Topic topic, Message message) {
        CompletableFuture<Void> answer = broker.apply(message);
        if (!answer.isCompletedExceptionally()) {
            switch (topic) {
                case EVALS -> evals.add((GameEvent) message);
                case DEEP_EVALS -> previews.add((DeepEval) message);
                case DEAD_LETTERS -> deadLetters.add((DeadLetter) message);
                default -> throw new AssertionError(topic);
            }
        }
        return answer;
    }
}
