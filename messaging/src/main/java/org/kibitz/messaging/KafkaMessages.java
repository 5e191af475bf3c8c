package org.kibitz.messaging;

import io.smallrye.reactive.messaging.kafka.api.IncomingKafkaRecordMetadata;
import io.smallrye.reactive.messaging.kafka.api.OutgoingKafkaRecordMetadata;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.eclipse.microprofile.reactive.messaging.Message;

/** Converts between SmallRye's messages and Kafka's records. */
public final class KafkaMessages {
    private KafkaMessages() {}

    /** A message for any outgoing channel, which goes to the record's topic. The record must have a value. */
    public static Message<byte[]> of(ProducerRecord<byte[], byte[]> record) {
        return Message.of(record.value())
                .addMetadata(OutgoingKafkaRecordMetadata.<byte[]>builder()
                        .withTopic(record.topic())
                        .withKey(record.key())
                        .withHeaders(record.headers())
                        .build());
    }

    /** The record that an incoming message was made from. */
    @SuppressWarnings("unchecked") // Every channel deserializes to bytes.
    public static ConsumerRecord<byte[], byte[]> record(Message<byte[]> message) {
        return message.getMetadata(IncomingKafkaRecordMetadata.class).orElseThrow().getRecord();
    }
}
