package org.kibitz.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.kibitz.messaging.CloudEvents;

/** A broker's topics, read and written as another program would. */
record Logs(String kafka) {
    List<ConsumerRecord<String, String>> read(String topic) {
        try (Consumer<String, String> consumer = new KafkaConsumer<>(
                Map.of(
                        "bootstrap.servers",
                        kafka,
                        "isolation.level",
                        "read_committed",
                        "auto.offset.reset",
                        "earliest"),
                new StringDeserializer(),
                new StringDeserializer())) {
            consumer.assign(consumer.partitionsFor(topic).stream()
                    .map(each -> new TopicPartition(topic, each.partition()))
                    .toList());
            Map<TopicPartition, Long> ends = consumer.endOffsets(consumer.assignment());
            List<ConsumerRecord<String, String>> records = new ArrayList<>();
            while (ends.entrySet().stream().anyMatch(end -> consumer.position(end.getKey()) < end.getValue())) {
                consumer.poll(Duration.ofMillis(100)).forEach(records::add);
            }
            return records;
        }
    }

    /** Writes one of each kind that no service can use, and gives each one's place with a word of its cause. */
    Map<String, String> spoil(List<String> topics) throws Exception {
        Map<String, String> spoiled = new TreeMap<>();
        // Compressed, a record can be far larger than its topic's limit.
        Map<String, Object> settings =
                Map.of("bootstrap.servers", kafka, "compression.type", "lz4", "max.request.size", 16 << 20);
        try (Producer<String, String> producer =
                new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer())) {
            for (String topic : topics) {
                ProducerRecord<String, String> newer = new ProducerRecord<>(topic, "junk", "{}");
                newer.headers().add("ce_formatversion", "2".getBytes(UTF_8));
                for (var bad : Map.of(
                                "not JSON", new ProducerRecord<>(topic, "junk", "{]"),
                                "no value", new ProducerRecord<String, String>(topic, "junk", null),
                                "bytes", new ProducerRecord<>(topic, "junk", "\"" + "x".repeat(9 << 20) + "\""),
                                "version 2", newer)
                        .entrySet()) {
                    var at = producer.send(bad.getValue()).get();
                    spoiled.put(topic + ":" + at.partition() + ":" + at.offset(), bad.getKey());
                }
            }
        }
        return spoiled;
    }

    /** Each dead letter's cause, by the place of its record. */
    Map<String, String> deadLetters() {
        Map<String, String> causes = new TreeMap<>();
        for (ConsumerRecord<String, String> record : read("kibitz.dead-letters")) {
            JsonNode letter = Records.parse(record.value());
            causes.put(
                    letter.get("topic").asText() + ":" + letter.get("partition") + ":" + letter.get("offset"),
                    letter.get("cause").asText());
        }
        return causes;
    }

    /**
     * Checks that a consumer who drops what it has passed gets every event in order, and that a repeat has the id of
     * the first. Gives the number of repeats.
     *
     * @param alike whether a repeat must have the same value too
     */
    int assertNoGap(String topic, Set<String> gameIds, boolean alike) {
        Map<String, List<String>> seen = new HashMap<>();
        int repeats = 0;
        for (ConsumerRecord<String, String> record : read(topic)) {
            if (!gameIds.contains(record.key())) {
                continue;
            }
            List<String> events = seen.computeIfAbsent(record.key(), id -> new ArrayList<>());
            int seq = Records.parse(record.value()).get("seq").asInt();
            assertThat(CloudEvents.text(record.headers(), "ce_id")).isEqualTo(record.key() + ":" + seq);
            assertThat(seq).as("%s on %s", record.key(), topic).isLessThanOrEqualTo(events.size() + 1);
            if (seq > events.size()) {
                events.add(record.value());
            } else if (alike) {
                assertThat(record.value()).as("a repeat on %s", topic).isEqualTo(events.get(seq - 1));
            }
            repeats += seq < events.size() ? 1 : 0;
        }
        assertThat(seen.keySet()).isEqualTo(gameIds);
        seen.values()
                .forEach(events -> assertThat(events.get(events.size() - 1)).contains("\"kind\":\"finish\""));
        return repeats;
    }
}
