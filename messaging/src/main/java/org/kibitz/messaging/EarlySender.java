package org.kibitz.messaging;

import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.jspecify.annotations.Nullable;

/**
 * Sends one task's records outside its transaction, so that no move waits for a commit. The task flushes them before it
 * commits. After a crash it therefore makes again whatever may not have arrived, and nothing is lost.
 */
final class EarlySender {
    private final Producer<byte[], byte[]> producer;
    private volatile @Nullable Exception failure;

    EarlySender(Producer<byte[], byte[]> producer) {
        this.producer = producer;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The callback carries the result.
    void send(ProducerRecord<byte[], byte[]> record) {
        throwIfFailed();
        producer.send(record, (metadata, error) -> {
            if (error != null) {
                failure = error;
            }
        });
    }

    /** Returns once Kafka holds every record, and throws if it refused one. */
    void flush() {
        producer.flush();
        throwIfFailed();
    }

    private void throwIfFailed() {
        if (failure != null) {
            throw new KafkaException("an event could not be sent: " + failure, failure);
        }
    }
}
