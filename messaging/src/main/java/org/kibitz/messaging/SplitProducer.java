package org.kibitz.messaging;

import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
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

    private final Set<String> promptTopics;
    private final Producer<byte[], byte[]> prompt;

    private SplitProducer(Map<String, Object> settings, Set<String> promptTopics) {
        super(settings, new ByteArraySerializer(), new ByteArraySerializer());
        this.promptTopics = promptTopics;
        Map<String, Object> plain = new HashMap<>(settings);
        plain.remove(ProducerConfig.TRANSACTIONAL_ID_CONFIG);
        plain.put(ProducerConfig.CLIENT_ID_CONFIG, settings.get(ProducerConfig.CLIENT_ID_CONFIG) + "-prompt");
        plain.put(ProducerConfig.LINGER_MS_CONFIG, LINGER_MS);
        // Retry for good: a record that expired while later ones went through would leave a gap in its game.
        plain.put(ProducerConfig.DELIVERY_TIMEOUT_MS_CONFIG, Integer.MAX_VALUE);
        prompt = new KafkaProducer<>(plain, new ByteArraySerializer(), new ByteArraySerializer());
    }

    /** The clients for one stage. */
    static KafkaClientSupplier clients(TopicNames names, String service) {
        Set<String> promptTopics = new HashSet<>(PROMPT.stream().map(names::of).toList());
        promptTopics.add(names.group(service) + "-" + StageTopology.BY_GAME + "-repartition");
        return new DefaultKafkaClientSupplier() {
            @Override
            public Producer<byte[], byte[]> getProducer(Map<String, Object> settings) {
                return new SplitProducer(settings, promptTopics);
            }
        };
    }

    @Override
    public Future<RecordMetadata> send(ProducerRecord<byte[], byte[]> record, Callback callback) {
        return promptTopics.contains(record.topic()) ? prompt.send(record, callback) : super.send(record, callback);
    }

    @Override
    public void flush() {
        prompt.flush();
        super.flush();
    }

    @Override
    public void close(Duration timeout) {
        try {
            // What it still holds is not committed, and will be made again.
            prompt.close(Duration.ZERO);
        } finally {
            super.close(timeout);
        }
    }
}
