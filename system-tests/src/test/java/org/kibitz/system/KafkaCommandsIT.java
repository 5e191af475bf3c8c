package org.kibitz.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.events.DeadLetter;
import org.kibitz.events.Json;
import org.kibitz.messaging.DeadLetters;

/** {@code topics} and {@code dead-letters} on a broker with no services: the test writes the letters. */
class KafkaCommandsIT {
    private static final TopicPartition EVALS = new TopicPartition("kibitz.evals", 1);
    private static final TopicPartition SOURCES = new TopicPartition("kibitz.sources", 0);

    private static TestBroker broker;
    private static Map<String, Object> client;
    private static KafkaProducer<byte[], byte[]> producer;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        broker = TestBroker.start(folder, Map.of("log.initial.task.delay.ms", "0"));
        client = Map.of("bootstrap.servers", broker.address(), "compression.type", "lz4", "max.request.size", 16 << 20);
        producer = new KafkaProducer<>(client, new ByteArraySerializer(), new ByteArraySerializer());
    }

    @AfterAll
    static void stop() throws IOException {
        producer.close(Duration.ZERO);
        broker.close();
    }

    /** The address comes after the first word, so that a second word has to inherit it. */
    private static Launched kibitz(String prefix, String command, String... more) throws IOException {
        String[] args = Stream.concat(Stream.of(command, "--kafka=" + broker.address()), Stream.of(more))
                .toArray(String[]::new);
        return Launched.application("cli", List.of("kibitz.kafka.prefix=" + prefix), "", args);
    }

    private static void put(TopicPartition to, byte[] key, byte[] value) throws Exception {
        ProducerRecord<byte[], byte[]> record = new ProducerRecord<>(to.topic(), to.partition(), key, value);
        record.headers().add("h", new byte[] {-2}).add("h", null);
        producer.send(record).get();
    }

    private static void post(DeadLetter letter) throws Exception {
        producer.send(new ProducerRecord<>("kibitz.dead-letters", Json.write(letter)))
                .get();
    }

    private static List<ConsumerRecord<byte[], byte[]>> read(TopicPartition partition) {
        List<ConsumerRecord<byte[], byte[]>> records = new ArrayList<>();
        try (var consumer = new KafkaConsumer<>(client, new ByteArrayDeserializer(), new ByteArrayDeserializer())) {
            consumer.assign(List.of(partition));
            consumer.seekToBeginning(List.of(partition));
            long end = consumer.endOffsets(List.of(partition)).get(partition);
            while (consumer.position(partition) < end) {
                consumer.poll(Duration.ofMillis(100)).forEach(records::add);
            }
        }
        return records;
    }

    private static void assertSame(
            List<ConsumerRecord<byte[], byte[]>> actual, List<ConsumerRecord<byte[], byte[]>> expected) {
        assertThat(actual).hasSameSizeAs(expected);
        for (int i = 0; i < actual.size(); i++) {
            assertThat(actual.get(i).key()).isEqualTo(expected.get(i).key());
            assertThat(actual.get(i).value()).isEqualTo(expected.get(i).value());
            assertThat(actual.get(i).headers()).isEqualTo(expected.get(i).headers());
        }
    }

    @Test
    void recordsLeaveTheTopicsSoonAfterAShortRetention() throws Exception {
        kibitz("brief", "topics", "--create", "--retention=2s").result();
        List<TopicPartition> all = Stream.of("players", "games", "records")
                .map(topic -> new TopicPartition("brief." + topic, 0))
                .toList();
        for (TopicPartition partition : all) {
            put(partition, new byte[1], new byte[1]);
        }
        await().atMost(Duration.ofMinutes(1))
                .pollInterval(Duration.ofSeconds(1))
                .until(() -> read(all.get(1)).isEmpty() && read(all.get(2)).isEmpty());
        assertThat(read(all.get(0))).hasSize(1);
    }

    @Test
    void eachReportedRecordIsSentAgainOnceAndAsItWas() throws Exception {
        kibitz("kibitz", "topics", "--create").result();
        put(EVALS, new byte[] {-1}, new byte[] {-1, 0});
        put(EVALS, "tombstone".getBytes(UTF_8), null);
        put(EVALS, null, new byte[9 << 20]);
        List<ConsumerRecord<byte[], byte[]>> originals = read(EVALS);
        for (ConsumerRecord<byte[], byte[]> record : originals) {
            for (String service : List.of("timing", "timing", "rating")) {
                post(DeadLetters.of(record, service, "bad"));
            }
        }
        put(SOURCES, new byte[1], "rubbish".getBytes(UTF_8));
        post(DeadLetters.of(read(SOURCES).get(0), "dashboard", "bad"));
        put(SOURCES, new byte[1], "corrected".getBytes(UTF_8));
        put(new TopicPartition("kibitz.dead-letters", 0), null, "{}".getBytes(UTF_8));
        // The first two can now come only from their letters, and the third only from its topic.
        try (Admin admin = Admin.create(client)) {
            admin.deleteRecords(Map.of(EVALS, RecordsToDelete.beforeOffset(2)))
                    .all()
                    .get();
        }

        assertThat(kibitz("kibitz", "dead-letters", "resend", "--all").result().lines())
                .hasSize(3);
        assertSame(read(EVALS).subList(1, 4), originals);
        assertThat(read(SOURCES)).hasSize(2);

        post(DeadLetters.of(read(EVALS).get(1), "timing", "still bad"));
        post(DeadLetters.of(read(EVALS).get(2), "feature", "stuck").asPartlyUsed());
        post(new DeadLetter("timing", "payroll", 0, 0, null, null, "x", null, null, false, false, "bad"));
        Launched again = kibitz("kibitz", "dead-letters", "resend", "--all");
        assertThat(again.status()).isOne();
        assertThat(again.out().lines()).containsExactly("kibitz.evals:1:3 -> kibitz.evals:1:6");
        assertThat(again.err()).contains("payroll:0:0 cannot be sent", "is no dead letter");
        assertThat(kibitz("kibitz", "dead-letters", "resend", "rating:kibitz.evals:1:1")
                        .result())
                .startsWith("kibitz.evals:1:1 -> ");

        List<JsonNode> listed =
                Records.lines(kibitz("kibitz", "dead-letters", "--format=jsonl", "--service=timing", "--topic=evals")
                        .result());
        assertThat(listed)
                .allMatch(letter -> letter.path("resentAt").isTextual())
                .extracting(letter -> letter.path("offset").asInt())
                .containsExactlyInAnyOrder(0, 1, 2, 3);
    }
}
