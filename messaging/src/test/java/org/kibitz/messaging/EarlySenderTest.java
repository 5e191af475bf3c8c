package org.kibitz.messaging;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.apache.kafka.clients.producer.MockProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.errors.RecordTooLargeException;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.junit.jupiter.api.Test;

class EarlySenderTest {
    @Test
    void aRefusedRecordStopsLaterRecordsAndTheCommit() {
        var producer = new MockProducer<>(false, null, new ByteArraySerializer(), new ByteArraySerializer());
        EarlySender sender = new EarlySender(producer);
        ProducerRecord<byte[], byte[]> record = new ProducerRecord<>("moves", new byte[1]);
        sender.send(record);
        producer.errorNext(new RecordTooLargeException("too large"));

        assertThatThrownBy(() -> sender.send(record)).hasMessageContaining("too large");
        assertThatThrownBy(sender::flush).hasMessageContaining("too large");
    }
}
