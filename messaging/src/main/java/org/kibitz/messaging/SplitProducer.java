package org.kibitz.messaging;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Future;
import org.apache.kafka.clients.producer.Callback;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.streams.KafkaClientSupplier;
import org.apache.kafka.streams.processor.internals.DefaultKafkaClientSupplier;
import org.kibitz.events.Topic;

/**
 * A stage's producer. Game events leave at once, outside the transaction, so that no move waits for a commit. They are
 * flushed before the state and the offsets commit; after a crash the stage therefore makes the same events again, and
 * none is lost. What could come out otherwise in a replay, such as an alert, stays in the transaction.
 */
final class SplitProducer extends KafkaProducer<byte[], byte[]> {
    static final Set<Topic> PROMPT = Set.of(Topic.MOVES, Topic.TIMINGS, Topic.RATINGS, Topic.RECORDS);

    private static final int LINGER_MS = 5;

    /**
     * A request to Kafka costs more CPU than a move, and a move passes a dozen. So updates are gathered for this long at
     * the first step, and go through all later ones together.
     */
    private static final int GATHER_MS = 40;

    private final Map<String, Producer<byte[], byte[]>> byTopic = new HashMap<>();
    private final List<Producer<byte[], byte[]>> prompt = new ArrayList<>();

    private SplitProducer(Map<String, Object> settings) {
        super(settings, new ByteArraySerializer(), new ByteArraySerializer());
    }

    /** The clients for one stage. */
    static KafkaClientSupplier clients(TopicNames names, StagePlan<?> plan) {
        return new DefaultKafkaClientSupplier() {
            @Override
            public Producer<byte[], byte[]> getProducer(Map<String, Object> settings) {
                SplitProducer producer = new SplitProducer(settings);
                if (plan.byPlayer() == null) {
                    producer.route(PROMPT.stream().map(names::of).toList(), settings, LINGER_MS);
                }
                if (plan.inputs().contains(Topic.UPDATES)) {
                    String byGame = names.group(plan.service()) + "-" + StageTopology.BY_GAME + "-repartition";
                    producer.route(List.of(byGame), settings, GATHER_MS);
                }
                return producer;
            }
        };
    }

    @Override
    public Future<RecordMetadata> send(ProducerRecord<byte[], byte[]> record, Callback callback) {
        Producer<byte[], byte[]> other = byTopic.get(record.topic());
        return other == null ? super.send(record, callback) : other.send(record, callback);
    }

    @Override
    public void flush() {
        prompt.forEach(Producer::flush);
        super.flush();
    }

    @Override
    public void close(Duration timeout) {
        try {
            // What they still hold is not committed, and will be made again.
            prompt.forEach(each -> each.close(Duration.ZERO));
        } finally {
            super.close(timeout);
        }
    }

    private void route(List<String> topics, Map<String, Object> settings, int lingerMs) {
        Map<String, Object> plain = new HashMap<>(settings);
        plain.remove(ProducerConfig.TRANSACTIONAL_ID_CONFIG);
        plain.put(ProducerConfig.CLIENT_ID_CONFIG, settings.get(ProducerConfig.CLIENT_ID_CONFIG) + "-" + prompt.size());
        plain.put(ProducerConfig.LINGER_MS_CONFIG, lingerMs);
        // Retry for good: a record that expired while later ones went through would leave a gap in its game.
        plain.put(ProducerConfig.DELIVERY_TIMEOUT_MS_CONFIG, Integer.MAX_VALUE);
        Producer<byte[], byte[]> producer =
                new KafkaProducer<>(plain, new ByteArraySerializer(), new ByteArraySerializer());
        prompt.add(producer);
        topics.forEach(topic -> byTopic.put(topic, producer));
    }
}
