package org.kibitz.messaging;

import io.smallrye.reactive.messaging.kafka.api.IncomingKafkaRecordMetadata;
import io.smallrye.reactive.messaging.kafka.api.OutgoingKafkaRecordMetadata;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.eclipse.microprofile.reactive.messaging.Emitter;
import org.eclipse.microprofile.reactive.messaging.Message;

/** Converts between SmallRye's messages and Kafka's records. */
public final class KafkaMessages {
    private KafkaMessages() {}

    /** Sends a record, which must have a value, to its own topic. The result completes once Kafka holds it. */
    public static CompletableFuture<Void> send(Emitter<byte[]> channel, ProducerRecord<byte[], byte[]> record) {
        CompletableFuture<Void> held = new CompletableFuture<>();
        try {
            channel.send(Message.of(record.value())
                    .addMetadata(OutgoingKafkaRecordMetadata.<byte[]>builder()
                            .withTopic(record.topic())
                            .withKey(record.key())
                            .withHeaders(record.headers())
                            .build())
                    .withAck(() -> CompletableFuture.runAsync(() -> held.complete(null), Runnable::run))
                    .withNack(cause ->
                            CompletableFuture.runAsync(() -> held.completeExceptionally(cause), Runnable::run)));
        } catch (RuntimeException closedOrFull) {
            held.completeExceptionally(closedOrFull);
        }
        return held;
    }

    /** The record that an incoming message was made from. */
    @SuppressWarnings("unchecked") // Every channel deserializes to bytes.
    public static ConsumerRecord<byte[], byte[]> record(Message<byte[]> message) {
        return message.getMetadata(IncomingKafkaRecordMetadata.class)
                .orElseThrow()
                .getRecord();
    }
}
