package org.kibitz.dashboard.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.MockConsumer;
import org.apache.kafka.common.PartitionInfo;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.kibitz.dashboard.Script;
import org.kibitz.dashboard.rules.KeptDelay;
import org.kibitz.dashboard.view.GameView;
import org.kibitz.events.Json;
import org.kibitz.events.Topic;
import org.kibitz.messaging.TopicNames;

class ViewFeedTest {
    private final MockConsumer<byte[], byte[]> consumer = new MockConsumer<>("earliest");
    private final GameView view = new GameView(100, InstantSource.system());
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
    private final ViewFeed feed =
            new ViewFeed(consumer, new ViewInputs(new TopicNames("test"), view, upkeep, metrics), view);

    @BeforeEach
    void createTopics() {
        List.of("operator", "moves", "records", "deep-evals", "alerts").forEach(topic -> create(topic, 0));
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
