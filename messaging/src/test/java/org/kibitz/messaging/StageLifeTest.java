package org.kibitz.messaging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Properties;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.TestInputTopic;
import org.apache.kafka.streams.TopologyTestDriver;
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

/** What the shell does around the feature stage as time passes: expiry, repeats and archives that wait. */
class StageLifeTest {
    private static final Duration DAY = Duration.ofDays(1);
    private static final Instant BEGIN = Instant.parse("2024-04-04T18:30:00Z");
    private static final String ARCHIVE =
            ",\"result\":\"1-0\",\"moves\":[" + "{\"san\":\"e4\"},".repeat(9) + "{\"san\":\"e4\"}]";

    private TopologyTestDriver driver;
    private TestInputTopic<byte[], byte[]> updates;

    record Count(long seq) {}

    /** Numbers a game's updates and keeps a page for each. It publishes nothing for the source "same". */
    private static void count(Topic from, Update update, Store store, Outbox out) {
        Count before = store.get(update.gameId(), Count.class);
        Count count = new Count((before == null ? store.expiredSeq() : before.seq()) + 1);
        store.put(update.gameId(), count);
        store.put(update.gameId() + "#" + count.seq(), List.of(update.source(), update.source() + "\ud83d"));
        if (update.termination() != null) {
            out.report(update.termination());
        }
        if (!update.source().equals("same")) {
            Mode mode = update.result() == null ? Mode.LIVE : Mode.BACKFILL;
            out.publish(Topic.MOVES, new Rewind(update.gameId(), 0, count.seq(), mode, update.receivedAt(), 0));
        }
    }

    @BeforeEach
    void start(@TempDir Path state) {
        Properties settings = new Properties();
        settings.put(StreamsConfig.STATE_DIR_CONFIG, state.toString());
        settings.put(StreamsConfig.APPLICATION_ID_CONFIG, "app");
        StagePlan<Update> plan = new StagePlan<>("counter", List.of(Topic.UPDATES), Update.class, StageLifeTest::count);
        driver = new TopologyTestDriver(
                StageTopology.build(
                        plan, new TopicNames("k"), DAY.multipliedBy(30), new SimpleMeterRegistry(), new Lead()),
                settings,
                BEGIN);
        updates = driver.createInputTopic("k.updates", new ByteArraySerializer(), new ByteArraySerializer());
    }

    @AfterEach
    void stop() {
        driver.close();
    }

    private void send(String source, String game, String more) {
        updates.pipeInput(
                null,
                ("{\"source\":\"" + source + "\",\"gameId\":\"" + game + "\"" + more + "}").getBytes(UTF_8),
                BEGIN);
    }

    private void pass(int days) {
        for (int day = 0; day < days; day++) {
            driver.advanceWallClockTime(DAY);
        }
    }

    private List<GameEvent> events() {
        return driver
                .createOutputTopic("k.moves", new StringDeserializer(), new ByteArrayDeserializer())
                .readValuesToList()
                .stream()
                .map(json -> Json.read(json, GameEvent.class))
                .toList();
    }

    private List<String> ids() {
        return events().stream().map(GameEvent::messageId).toList();
    }

    private List<String> storedKeys() {
        return ((HeldState) driver.getAllStateStores().get(StageTopology.STORE))
                .keys("!quiet", "~", 100).stream()
                        .filter(key -> !key.startsWith("!taken"))
                        .toList();
    }

    @Test
    void aLetterSaysWhetherAPartOfItsRecordWasUsed() {
        send("club", "g", ",\"termination\":\"stuck\"");
        send("same", "g", ",\"termination\":\"a gap\"");
        assertThat(driver.createOutputTopic("k.dead-letters", new StringDeserializer(), new ByteArrayDeserializer())
                        .readValuesToList())
                .extracting(json -> Json.read(json, DeadLetter.class).partlyUsed())
                .containsExactly(true, false);
    }

    @Test
    void anEventCannotNameAnotherGamesState() {
        assertThatThrownBy(() -> new Rewind("g#quiet", 0, 1, Mode.LIVE, BEGIN, 0))
                .hasMessageContaining("gameId");
    }

    @Test
    void aQuietGameLeavesTheStoreAndOneThatGoesOnStays() {
        send("club", "g", "");
        send("club", "g2", "");
        pass(20);
        send("club", "g2", "");
        send("same", "g", "");
        pass(14);
        assertThat(storedKeys()).isNotEmpty().allMatch(key -> key.contains("g2"));
        pass(20);
        assertThat(storedKeys()).isEmpty();
    }

    @Test
    void seqStillGrowsWhenAnExpiredGameComesBackSweptOrNot() {
        send("club", "g", "");
        send("club", "g", "");
        pass(31);
        send("club", "g", "");
        pass(40);
        send("club", "g", "");
        assertThat(events())
                .extracting(GameEvent::seq)
                .containsExactly(1L, 2L, 31 * DAY.toMillis() + 1, 71 * DAY.toMillis() + 1);
    }

    @Test
    void anUpdateThatIsKeyedTwiceIsTakenOnce() {
        send("club", "g", "");
        send("club", "g", "");
        String topic = "app-by-game-repartition";
        var again = driver.createInputTopic(topic, new ByteArraySerializer(), new ByteArraySerializer());
        driver.createOutputTopic(topic, new ByteArrayDeserializer(), new ByteArrayDeserializer())
                .readRecordsToList()
                .forEach(again::pipeInput);
        send("club", "g", "");
        assertThat(ids()).containsExactly("g:1", "g:2", "g:3");
    }

    @Test
    void halfAnEmojiStopsNothing() {
        send("club\\ud83d", "g", "");
        send("club", "g", "");
        assertThat(ids()).containsExactly("g:1", "g:2");
    }

    @Test
    void anArchiveWaitsForLiveGamesButNeverFallsBehindItsOwnNextUpdate() {
        send("club", "early", ARCHIVE);
        send("club", "live", "");
        List.of("a", "b", "c").forEach(game -> send("club", game, ARCHIVE));
        send("club", "live", "");
        send("club", "c", ",\"result\":\"0-1\"");
        assertThat(ids()).containsExactly("early:1", "live:1", "live:2", "c:1", "c:2");
        driver.advanceWallClockTime(Duration.ofMillis(250));
        assertThat(ids()).containsExactly("a:1");
        driver.advanceWallClockTime(Duration.ofMillis(250));
        assertThat(ids()).containsExactly("b:1");
        assertThat(storedKeys()).noneMatch(key -> key.contains("later"));
    }

    @Test
    void anArchiveThatWaitedOnDiskComesBackAsItWas() {
        send("club", "live", "");
        send("club", "a", ARCHIVE);
        ((HeldState) driver.getAllStateStores().get(StageTopology.STORE)).clearCache();
        pass(1);
        assertThat(events()).last().isEqualTo(new Rewind("a", 0, 1, Mode.BACKFILL, BEGIN, 0));
    }
}
