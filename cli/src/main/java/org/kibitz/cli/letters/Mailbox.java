package org.kibitz.cli.letters;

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
import org.kibitz.events.WholeText;
import org.kibitz.messaging.CloudEvents;
import org.kibitz.messaging.ClusterException;
import org.kibitz.messaging.TopicNames;

/** The dead letters, and the marks that say which of their records have been sent again. */
final class Mailbox {
    private static final int MARK_FORMAT = 1;
    private static final int LONGEST_CAUSE = 300;

    /** A mark's value. Its key is the record's place, and only that and its time are read. */
    record Mark(int format, long resentOffset) {}

    private final TopicReader reader;
    private final TopicNames names;

    Mailbox(TopicReader reader, TopicNames names) {
        this.reader = reader;
        this.names = names;
    }

    /** Hands on each letter once, though a service that has crashed may have written it again. */
    void read(BiConsumer<Entry, DeadLetter> each) {
        List<TopicPartition> partitions = partitions(names.of(Topic.DEAD_LETTERS));
        Map<String, Instant> marks = marks();
        Set<String> seen = new HashSet<>();
        for (TopicPartition partition : partitions) {
            reader.scan(partition, 0, record -> {
                DeadLetter letter;
                Entry entry;
                try {
                    letter = letter(record);
                    entry = entry(record, letter, marks);
                } catch (IllegalArgumentException e) {
                    Console.say(Place.of(record) + " is no dead letter: " + e.getMessage());
                    return;
                }
                if (seen.add(entry.id())) {
                    each.accept(entry, letter);
                }
            });
        }
    }

    /** The record as the letter quotes it. */
    Optional<ProducerRecord<byte[], byte[]>> quote(Entry entry) {
        return reader.at(entry.letter().topicPartition(), entry.letter().offset())
                .map(Mailbox::letter)
                .flatMap(Quoted::in);
    }

    /** What to write once the record at this place has been sent again, to a new offset. */
    ProducerRecord<byte[], byte[]> mark(Place place, long resentOffset) {
        return new ProducerRecord<>(
                names.resent(), place.toString().getBytes(UTF_8), Json.write(new Mark(MARK_FORMAT, resentOffset)));
    }

    private Map<String, Instant> marks() {
        Map<String, Instant> marks = new HashMap<>();
        for (TopicPartition partition : partitions(names.resent())) {
            reader.scan(partition, 0, record -> {
                if (record.key() != null) {
                    marks.put(new String(record.key(), UTF_8), Instant.ofEpochMilli(record.timestamp()));
                }
            });
        }
        return marks;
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

    private static Entry entry(ConsumerRecord<byte[], byte[]> record, DeadLetter letter, Map<String, Instant> marks) {
        Place about = new Place(letter.topic(), letter.partition(), letter.offset());
        String cause = letter.cause();
        return new Entry(
                letter.messageId(),
                letter.service(),
                Instant.ofEpochMilli(record.timestamp()),
                Place.of(record),
                about,
                cause.length() <= LONGEST_CAUSE ? cause : WholeText.cut(cause, LONGEST_CAUSE) + "...",
                letter.partlyUsed(),
                Quoted.in(letter).map(quote -> Arrays.hashCode(quote.value())).orElse(null),
                marks.get(about.toString()));
    }
}
