package org.kibitz.messaging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Properties;
import org.apache.kafka.clients.consumer.MockConsumer;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.TestInputTopic;
import org.apache.kafka.streams.TopologyTestDriver;
import org.apache.kafka.streams.test.TestRecord;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.events.DeadLetter;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Json;
import org.kibitz.events.Mode;
import org.kibitz.events.Rewind;
import org.kibitz.events.Topic;
import org.kibitz.events.Update;
import org.kibitz.stage.Outbox;
import org.kibitz.stage.Store;

class StageTopologyTest {
    private static final Instant SENT = Instant.parse("2024-04-04T18:30:00Z");

    private TopologyTestDriver driver;
    private TestInputTopic<byte[], byte[]> updates;

    record Count(long seen) {}

    /** Counts a game's updates, and fails after writing when the source is "broken". */
    private static void count(Topic from, Update update, Store store, Outbox out) {
        Count before = store.get(update.gameId(), Count.class);
        long seen = before == null ? 1 : before.seen() + 1;
        store.put(update.gameId(), new Count(seen));
        out.publish(Topic.MOVES, new Rewind(update.gameId(), 0, seen, Mode.LIVE, update.receivedAt(), 0));
        if (update.source().equals("broken")) {
            throw new IllegalArgumentException("a broken source");
        }
    }

    @BeforeEach
    void start(@TempDir Path state) {
        Properties settings = new Properties();
        settings.put(StreamsConfig.STATE_DIR_CONFIG, state.toString());
        StagePlan<Update> plan =
                new StagePlan<>("counter", List.of(Topic.UPDATES), Update.class, StageTopologyTest::count);
        driver = new TopologyTestDriver(
                StageTopology.build(
                        plan,
                        new StageContext(
                                new TopicNames("kibitz"), Duration.ofDays(30), new SimpleMeterRegistry(), null),
                        new UpdateProcessor.Input(1, 1 << 20, () -> new MockConsumer<>("earliest"))),
                settings);
        updates = driver.createInputTopic("kibitz.updates", new ByteArraySerializer(), new ByteArraySerializer());
    }

    @AfterEach
    void stop() {
        driver.close();
    }

    private static byte[] update(String source) {
        return ("{\"source\":\"" + source + "\",\"gameId\":\"g\"}").getBytes(UTF_8);
    }

    private List<TestRecord<String, byte[]>> read(String topic) {
        return driver.createOutputTopic(topic, new StringDeserializer(), new ByteArrayDeserializer())
                .readRecordsToList();
    }

    private List<DeadLetter> deadLetters() {
        return read("kibitz.dead-letters").stream()
                .map(record -> Json.read(record.value(), DeadLetter.class))
                .toList();
    }

    @Test
    void anUpdateWithNoKeyOrTimeGetsItsGamesKeyAndTheRecordsTime() {
        updates.pipeInput(null, update("club"), SENT);
        TestRecord<String, byte[]> event = read("kibitz.moves").get(0);
        assertThat(event.key()).isEqualTo("g");
        assertThat(Json.read(event.value(), GameEvent.class).receivedAt()).isEqualTo(SENT);
        assertThat(CloudEvents.text(event.headers(), "ce_id")).isEqualTo("g:1");
        assertThat(CloudEvents.text(event.headers(), "ce_type")).isEqualTo("org.kibitz.rewind");
    }

    @Test
    void aFailedCallLeavesNeitherStateNorOutput() {
        List.of("club", "broken", "club").forEach(source -> updates.pipeInput(update(source)));
        assertThat(read("kibitz.moves"))
                .extracting(record -> Json.read(record.value(), GameEvent.class).seq())
                .containsExactly(1L, 2L);
        assertThat(deadLetters())
                .singleElement()
                .extracting(DeadLetter::messageId, DeadLetter::key, DeadLetter::value, DeadLetter::cause)
                .containsExactly(
                        "counter:kibitz.updates:0:1", null, new String(update("broken"), UTF_8), "a broken source");
    }

    @Test
    void rubbishTombstonesAndNewerFormatsAreKeptWholeAndTheStreamGoesOn() {
        updates.pipeInput(new byte[] {(byte) 0xff, 1});
        updates.pipeInput("g".getBytes(UTF_8), (byte[]) null);
        TestRecord<byte[], byte[]> newer = new TestRecord<>(null, update("club"));
        newer.headers().add("ce_formatversion", new byte[] {'2'});
        updates.pipeInput(newer);
        updates.pipeInput(new byte[9 << 20]);
        updates.pipeInput(update("club"));
        List<DeadLetter> letters = deadLetters();
        assertThat(letters).hasSize(4);
        assertThat(letters.get(3).cause()).startsWith("the record has 9437184 bytes");
        assertThat(letters.get(3).omitted()).isTrue();
        assertThat(letters.get(0).valueBase64()).isEqualTo("/wE=");
        assertThat(letters.get(1).cause()).isEqualTo("there is no value");
        assertThat(letters.get(2).cause()).startsWith("format version 2 is unknown");
        assertThat(read("kibitz.moves")).hasSize(1);
    }
}
