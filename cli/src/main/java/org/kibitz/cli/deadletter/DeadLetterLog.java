package org.kibitz.cli.deadletter;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.kibitz.cli.Console;
import org.kibitz.events.DeadLetter;
import org.kibitz.events.Json;
import org.kibitz.events.Topic;
import org.kibitz.events.Utf16Text;
import org.kibitz.messaging.CloudEvents;
import org.kibitz.messaging.ClusterException;
import org.kibitz.messaging.TopicNames;

/** The dead letters, and the markers that say which of their records have been sent again. */
record DeadLetterLog(TopicReader reader, TopicNames names) {
    private static final int MARKER_FORMAT = 1;
    private static final int MAX_CAUSE_LENGTH = 300;

    /** A marker's value. Only the marker's key, which is the record's position, and its timestamp are read. */
    record ResentMarker(int format, long resentOffset) {}

    /** Reads each dead letter once, skipping the duplicates that a service writes after a crash. */
    void read(BiConsumer<DeadLetterSummary, DeadLetter> each) {
        List<TopicPartition> partitions = partitions(names.of(Topic.DEAD_LETTERS));
        Map<String, Instant> resentTimes = resentTimes();
        Set<String> seen = new HashSet<>();
        for (TopicPartition partition : partitions) {
            reader.scan(partition, 0, record -> {
                DeadLetter letter;
                DeadLetterSummary summary;
                try {
                    letter = letter(record);
                    summary = summary(record, letter, resentTimes);
                } catch (IllegalArgumentException e) {
                    Console.say(RecordPosition.of(record) + " is no dead letter: " + e.getMessage());
                    return;
                }
                if (seen.add(summary.id())) {
                    each.accept(summary, letter);
                }
            });
        }
    }

    /** The copy of the record that the dead letter embeds. */
    Optional<ProducerRecord<byte[], byte[]>> embeddedRecord(DeadLetterSummary summary) {
        return reader.at(summary.letter().topicPartition(), summary.letter().offset())
                .map(DeadLetterLog::letter)
                .flatMap(EmbeddedRecord::in);
    }

    /** The marker to write once the record at this position has been sent again. */
    ProducerRecord<byte[], byte[]> resentMarker(RecordPosition position, long resentOffset) {
        return new ProducerRecord<>(
                names.resent(),
                position.toString().getBytes(UTF_8),
                Json.write(new ResentMarker(MARKER_FORMAT, resentOffset)));
    }

    private Map<String, Instant> resentTimes() {
        Map<String, Instant> resentTimes = new HashMap<>();
        for (TopicPartition partition : partitions(names.resent())) {
            reader.scan(partition, 0, record -> {
                if (record.key() != null) {
                    resentTimes.put(new String(record.key(), UTF_8), Instant.ofEpochMilli(record.timestamp()));
                }
            });
        }
        return resentTimes;
    }

    private List<TopicPartition> partitions(String topic) {
        List<TopicPartition> partitions = reader.partitions(topic);
        if (partitions.isEmpty()) {
            throw new ClusterException("Kafka has no topic " + topic
                    + ". Check --kafka and kibitz.kafka.prefix, or run 'kibitz topics --create'.");
        }
        return partitions;
    }

    private static DeadLetter letter(ConsumerRecord<byte[], byte[]> record) {
        return CloudEvents.read(record.headers(), record.value(), DeadLetter.class);
    }

    private static DeadLetterSummary summary(
            ConsumerRecord<byte[], byte[]> record, DeadLetter letter, Map<String, Instant> resentTimes) {
        RecordPosition source = new RecordPosition(letter.topic(), letter.partition(), letter.offset());
        String cause = letter.cause();
        return new DeadLetterSummary(
                letter.messageId(),
                letter.service(),
                Instant.ofEpochMilli(record.timestamp()),
                RecordPosition.of(record),
                source,
                cause.length() <= MAX_CAUSE_LENGTH ? cause : Utf16Text.cut(cause, MAX_CAUSE_LENGTH) + "...",
                letter.partlyUsed(),
                EmbeddedRecord.in(letter)
                        .map(copy -> Arrays.hashCode(copy.value()))
                        .orElse(null),
                resentTimes.get(source.toString()));
    }
}
