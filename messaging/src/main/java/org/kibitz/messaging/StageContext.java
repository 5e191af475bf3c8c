package org.kibitz.messaging;

import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import org.apache.kafka.clients.producer.Producer;
import org.jspecify.annotations.Nullable;

/**
 * What a stage's topology runs with.
 *
 * @param earlyProducer for game events; null leaves them in the transaction, like everything else
 */
public record StageContext(
        TopicNames names,
        Duration retention,
        MeterRegistry metrics,
        @Nullable Producer<byte[], byte[]> earlyProducer) {}
