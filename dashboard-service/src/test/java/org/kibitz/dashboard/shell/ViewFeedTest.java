package org.kibitz.dashboard.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.MockConsumer;
import org.apache.kafka.common.PartitionInfo;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.TimeoutException;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.kibitz.dashboard.Game;
import org.kibitz.dashboard.Script;
import org.kibitz.dashboard.disk.DiskException;
import org.kibitz.dashboard.disk.TempDisk;
import org.kibitz.dashboard.rules.KeptDelay;
import org.kibitz.dashboard.rules.Viewer;
import org.kibitz.dashboard.view.GameView;
import org.kibitz.events.DeadLetter;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Json;
import org.kibitz.events.Mode;
import org.kibitz.events.Topic;
import org.kibitz.messaging.TopicNames;

class ViewFeedTest {
    @AutoClose
    private final TempDisk disk = new TempDisk();

    private final List<DeadLetter> letters = new ArrayList<>();
    private final MeterRegistry metrics = new SimpleMeterRegistry();
    private final List<String> erased = new ArrayList<>();
    private final Map<String, Object> noted = new HashMap<>();
    private final Upkeep upkeep = new Upkeep() {
        @Override
        public void erase(Topic topic, String key) {
            erased.add(key);
        }

        @Override
        public void note(String key, Object value) {
            noted.put(key, value);
        }
    };
    private CompletableFuture<Void> answer = CompletableFuture.completedFuture(null);
    private MockConsumer<byte[], byte[]> consumer;
    private GameView view;
    private ViewFeed feed;

    @BeforeEach
    void start() {
        consumer = new MockConsumer<>("earliest");
        view = new GameView(disk.get(), 100, Duration.ofDays(30), InstantSource.system());
        Checkpoint checkpoint = new Checkpoint(disk.get(), letter -> {
            letters.add(letter);
            return answer;
        });
        feed = new ViewFeed(consumer, new ViewInputs(new TopicNames("test"), view, upkeep, metrics), checkpoint, view);
        List.of("operator", "moves", "records", "deep-evals", "alerts").forEach(topic -> create(topic, 0));
    }

    private void restart() {
        feed.save();
        disk.kill();
        start();
    }

    private long position(String topic) {
        return consumer.position(new TopicPartition("test." + topic, 0));
    }

    /** @param headers names and values in turn */
    private void addText(String topic, long offset, String key, String value, String... headers) {
        ConsumerRecord<byte[], byte[]> record =
                new ConsumerRecord<>("test." + topic, 0, offset, key.getBytes(UTF_8), value.getBytes(UTF_8));
        for (int i = 0; i < headers.length; i += 2) {
            record.headers().add(headers[i], headers[i + 1].getBytes(UTF_8));
        }
        consumer.addRecord(record);
    }

    private void create(String name, long end) {
        String topic = "test." + name;
        consumer.updatePartitions(topic, List.of(new PartitionInfo(topic, 0, null, null, null)));
        consumer.updateBeginningOffsets(Map.of(new TopicPartition(topic, 0), 0L));
        consumer.updateEndOffsets(Map.of(new TopicPartition(topic, 0), end));
    }

    private void add(String topic, long offset, String key, Object value) {
        consumer.addRecord(new ConsumerRecord<>(
                "test." + topic, 0, offset, key.getBytes(UTF_8), value == null ? null : Json.write(value)));
    }

    @Test
    void anArchiveThatIsAheadOfKafkaIsFoundAndEmptied() {
        feed.poll();
        add("records", 0, "g", Script.started("g").events().get(0));
        feed.poll();
        feed.save();
        TopicPartition records = new TopicPartition("test.records", 0);
        assertThat(Checkpoint.isPast(disk.get(), Map.of(records, 1L))).isFalse();
        assertThat(Checkpoint.isPast(disk.get(), Map.of(records, 0L))).isTrue();
        disk.discard();
        assertThat(Checkpoint.isPast(disk.get(), Map.of(records, 0L))).isFalse();
    }

    @Test
    void theViewIsReadyOnlyAtTheEndOfItsTopicsAndRubbishIsSkipped() {
        create("records", 4);
        Script game = Script.started("g");

        feed.poll();
        add("records", 0, "g", game.newest());
        add("records", 1, "g", "rubbish");
        add("records", 2, "g", null);
        feed.poll();
        assertThat(view.caughtUp()).isFalse();

        add("records", 3, "g", game.moves(1).newest());
        feed.poll();
        assertThat(view.caughtUp()).isTrue();
        assertThat(view.plies()).isEqualTo(1);
        assertThat(metrics.counter("kibitz.dashboard.skipped").count()).isEqualTo(2);
    }

    @Test
    void whatOnlyTheViewReadsGoesToTheDeadLettersWithItsCause() {
        create("sources", 0);
        feed.poll();
        addText("operator", 0, "nonsense", "{}");
        addText("operator", 1, "deleted/games/g", "rubbish");
        addText("sources", 0, "club", "{\"url\": secret}");
        add("records", 0, "g", null);
        addText("records", 1, "g", "{}", "ce_formatversion", "2");
        add("records", 2, "g", Script.started("g").newest());
        addText("moves", 0, "g", "rubbish");
        addText("deep-evals", 0, "g", "rubbish");
        addText("alerts", 0, "g", "{}");
        feed.poll();

        assertThat(letters)
                .extracting(letter -> letter.messageId() + " " + letter.cause().split("[:;]")[0])
                .containsExactly(
                        "dashboard:test.operator:0:0 nonsense names no game or player",
                        "dashboard:test.operator:0:1 not JSON",
                        "dashboard:test.sources:0:0 it is not the JSON of a source",
                        "dashboard:test.records:0:0 there is no value",
                        "dashboard:test.records:0:1 format version 2 is unknown",
                        "dashboard:test.alerts:0:0 id is missing");
        assertThat(letters.get(1).value()).isEqualTo("rubbish");
        assertThat(view.detail("g", Viewer.PUBLIC)).isNotNull();
    }

    @Test
    void aRestartGoesOnFromTheCheckpointAndRepeatsNoLetter() {
        feed.poll();
        addText("operator", 0, "nonsense", "{}");
        add("operator", 1, "hidden/games/h", Map.of());
        add("records", 0, "g", Script.started("g").newest());
        feed.poll();

        restart();
        create("operator", 2);
        create("records", 1);
        feed.poll();
        assertThat(List.of(position("operator"), position("records"))).containsExactly(0L, 1L);
        addText("operator", 0, "nonsense", "{}");
        add("operator", 1, "hidden/games/h", Map.of());
        feed.poll();

        assertThat(view.caughtUp()).isTrue();
        assertThat(view.detail("g", Viewer.PUBLIC)).isNotNull();
        assertThat(view.rules().concealsGame("h", false)).isTrue();
        assertThat(letters).hasSize(1);
    }

    @Test
    void theCheckpointWaitsForALetterThatKafkaHasNotConfirmed() {
        answer = new CompletableFuture<>();
        feed.poll();
        add("records", 0, "g", null);
        feed.poll();
        restart();
        create("records", 1);
        feed.poll();
        assertThat(position("records")).isZero();

        answer = CompletableFuture.failedFuture(new TimeoutException("no broker"));
        add("records", 0, "g", null);
        feed.poll();
        answer = CompletableFuture.completedFuture(null);
        restart();
        create("records", 1);
        feed.poll();
        assertThat(position("records")).isEqualTo(1);
        assertThat(letters).hasSizeGreaterThan(2).containsOnly(letters.get(0));
    }

    @Test
    void aCheckpointBeyondTheEndOfItsTopicIsNotTrusted() {
        feed.poll();
        add("records", 7, "g", Script.started("g").newest());
        feed.poll();
        restart();
        create("records", 2);
        feed.poll();
        assertThat(position("records")).isZero();
    }

    @Test
    void recordsThatTheDiskCouldNotTakeAreReadAgainAndAreNoDeadLetters() {
        feed.poll();
        disk.get().close();
        add("records", 0, "g", Script.started("g").newest());

        assertThatThrownBy(feed::poll).isInstanceOf(DiskException.class);
        assertThat(position("records")).isZero();
        assertThat(letters).isEmpty();
    }

    @Test
    void aFinishedGameShowsOnlyItsStartAheadOfTheJoin() {
        feed.poll();
        List<GameEvent> live = Script.started("live").moves(1).events();
        List<GameEvent> old =
                new Script("old", Mode.BACKFILL).start().moves(1).finish("1-0").events();
        long offset = 0;
        for (GameEvent event : Stream.concat(live.stream(), old.stream()).toList()) {
            add("moves", offset++, event.gameId(), Script.on(Topic.MOVES, event));
        }
        feed.poll();

        assertThat(view.peek("live").plies()).isEqualTo(1);
        assertThat(view.peek("old")).extracting(Game::plies, Game::result).containsExactly(0, null);
    }

    @Test
    void aRecordsOwnBytesAreServedOnlyIfAServiceWroteThemOnOneLine() {
        feed.poll();
        Script game = Script.started("g").moves(3);
        List<String> plain = game.line().stream()
                .map(move -> new String(Json.write(move), UTF_8))
                .toList();
        add("records", 0, "g", game.events().get(0));
        addText("records", 1, "g", plain.get(0) + " ", "ce_id", "g:2");
        addText("records", 2, "g", plain.get(1) + "\n", "ce_id", "g:3");
        addText("records", 3, "g", plain.get(2) + " ");
        feed.poll();

        assertThat(view.detail("g", Viewer.PUBLIC).records())
                .containsExactly(plain.get(0) + " ", plain.get(1), plain.get(2));
    }

    @Test
    void ordersAndDelaysAreReadBackBeforeAnyGame() {
        create("operator", 2);
        create("sources", 1);
        create("records", 1);
        feed.poll();
        add("records", 0, "g", Script.started("g").newest());
        add("operator", 0, "deleted/players/fide:1", Map.of());
        add("operator", 1, "channels/main", Map.of("name", "main", "delay", 5));
        feed.poll();
        assertThat(view.games()).isZero();

        add("sources", 0, "club", Map.of("name", "club", "minDelayMs", 900_000));
        feed.poll();
        feed.poll();
        assertThat(view.caughtUp()).isTrue();
        assertThat(view.rules().leastDelay("club")).hasMinutes(15);
        assertThat(view.channel("main").delay()).isEqualTo(5);
        assertThat(erased).containsExactly("g");

        add("records", 1, "g", Script.started("g").moves(1).newest());
        feed.poll();
        assertThat(erased).containsExactly("g", "g");
    }

    @Test
    void aRemovedSourcesDelayIsSavedUntilTheSourceIsAddedAgain() {
        create("sources", 0);
        feed.poll();
        add("sources", 0, "club", Map.of("name", "club", "minDelayMs", 900_000));
        add("sources", 1, "club", null);
        feed.poll();
        assertThat(((KeptDelay) noted.get("delays/club")).delay()).hasMinutes(15);

        add("sources", 2, "club", Map.of("name", "club"));
        feed.poll();
        assertThat(view.rules().leastDelay("club")).isZero();
        assertThat(noted).containsEntry("delays/club", null);
    }

    @Test
    void aSavedDelayOutlivesCompactionOnlyWhileItsSourceHasAGameUnderWay() {
        create("operator", 2);
        create("records", 1);
        feed.poll();
        add("operator", 0, "delays/club", new KeptDelay(900_000, Script.BEGINNING));
        add("operator", 1, "delays/idle", new KeptDelay(900_000, Script.BEGINNING));
        add("records", 0, "g", Script.started("g").newest());
        feed.poll();
        feed.poll();

        assertThat(view.caughtUp()).isTrue();
        assertThat(view.rules().leastDelay("club")).hasMinutes(15);
        assertThat(view.rules().leastDelay("idle")).isZero();
        assertThat(noted).containsOnlyKeys("delays/idle").containsEntry("delays/idle", null);
    }
}
