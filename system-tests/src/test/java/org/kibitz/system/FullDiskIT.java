package org.kibitz.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.cli.server.Ports;

/** A disk that runs low. So as to fill none, these tests set a minimum that is above the free space. */
class FullDiskIT {
    private static final String GAME = Games.blitz("1", "e4 e5 Nf3", "*");

    @TempDir
    Path folder;

    private Launched run(int kafkaPort, String... properties) throws Exception {
        return Launched.application(
                "cli",
                List.of(properties),
                "",
                "run",
                "--engine=none",
                "--port=0",
                "--kafka-port=" + kafkaPort,
                "--data-dir=" + folder.resolve("data"));
    }

    @Test
    void aStartOnAFullDiskSaysSoAndWritesNothing() throws Exception {
        try (Launched kibitz = run(0, "kibitz.disk.min-free=1000T")) {
            assertThat(kibitz.status()).isEqualTo(2);
            assertThat(kibitz.err().lines()).singleElement().asString().contains("is full", "Make room");
        }
        assertThat(folder.resolve("data")).doesNotExist();
    }

    @Test
    void pushesAndProducersAreHeldBackUntilThereIsRoom() throws Exception {
        int kafkaPort = Ports.free();
        long free = folder.toFile().getUsableSpace();
        Map<String, Object> broker = Map.of("bootstrap.servers", Ports.LOOPBACK + ":" + kafkaPort);
        try (KafkaProducer<String, String> producer =
                new KafkaProducer<>(broker, new StringSerializer(), new StringSerializer())) {
            Future<?> sent;
            // Kibitz starts while half of the minimum is free.
            try (Launched low = run(kafkaPort, "kibitz.disk.min-free=" + free * 3 / 2)) {
                Api api = low.awaitAddress();
                sent = producer.send(new ProducerRecord<>("kibitz.updates", "direct", """
                        {"source": "club", "gameId": "direct", "fromPly": 0, "moves": [{"san": "e4"}]}"""));
                HttpResponse<String> refused = api.post("/api/pgn", GAME);
                assertThat(refused.statusCode()).isEqualTo(503);
                assertThat(refused.body()).contains("disk is nearly full");
                assertThat(refused.headers().firstValue("Retry-After")).isPresent();
                await().during(Duration.ofSeconds(3)).until(() -> !sent.isDone());
                assertThat(api.get("/api/games").statusCode()).isEqualTo(200);
                assertThat(api.get("/q/metrics").body()).contains("kibitz_disk_paused 1.0", "kibitz_disk_free_bytes");
                assertThat(low.err()).containsOnlyOnce("Make room").doesNotContain("Unexpected error");
                low.process().destroy();
                low.status();
            }
            try (Launched roomy = run(kafkaPort)) {
                Api api = roomy.awaitAddress();
                sent.get();
                String pushed = api.push(GAME).get(0);
                await().atMost(Launched.PATIENCE)
                        .until(() -> api.records("direct").size() == 1
                                && api.records(pushed).size() == 3);
            }
        }
    }
}
