package org.kibitz.rating.shell;

import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Properties;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.TopologyTestDriver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.events.Json;
import org.kibitz.events.Profile;
import org.kibitz.messaging.CloudEvents;
import org.kibitz.messaging.StageContext;
import org.kibitz.messaging.StageTopology;
import org.kibitz.messaging.TopicNames;
import org.kibitz.rating.player.Season;

class PlayerTopologyTest {
    @Test
    void gamesMeetByPlayerAndRubbishStopsNothing(@TempDir Path folder) {
        Properties settings = new Properties();
        settings.put(StreamsConfig.STATE_DIR_CONFIG, folder.toString());
        try (var driver = new TopologyTestDriver(
                StageTopology.build(
                        RatingService.players(Season.ledger()),
                        new StageContext(new TopicNames("t"), Duration.ofDays(30), new SimpleMeterRegistry(), null)),
                settings)) {
            var ratings = driver.createInputTopic(
                    "t.ratings",
                    Serdes.String().serializer(),
                    Serdes.ByteArray().serializer());
            var players = driver.createOutputTopic(
                    "t.players",
                    Serdes.String().deserializer(),
                    Serdes.ByteArray().deserializer());
            ratings.pipeInput("junk", new byte[] {1});
            for (int game = 1; game <= 2; game++) {
                Season.game(game, "ann", 1500, 1700, "1-0")
                        .forEach(event -> ratings.pipeInput(event.gameId(), Json.write(event)));
            }

            var last = players.readRecordsToList().stream()
                    .filter(record -> record.key().equals("ann"))
                    .toList()
                    .get(1);
            assertThat(Json.read(last.value(), Profile.class).games()).isEqualTo(2);
            assertThat(CloudEvents.text(last.headers(), "ce_id")).isEqualTo("ann:2");
            assertThat(CloudEvents.text(last.headers(), "ce_type")).isEqualTo("org.kibitz.player");
        }
    }
}
