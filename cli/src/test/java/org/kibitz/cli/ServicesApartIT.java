package org.kibitz.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.cli.server.Ports;
import org.kibitz.testing.Needs;

/** The six services as processes of their own on one broker. */
class ServicesApartIT {
    private static final List<String> SERVICES = List.of("ingest", "feature", "eval", "timing", "rating", "dashboard");

    private final Map<String, Integer> ports = new HashMap<>();
    private final Map<String, Launched> running = new HashMap<>();

    @TempDir
    Path folder;

    private Api api(String service) {
        return new Api(URI.create("http://127.0.0.1:" + ports.get(service)));
    }

    private void start(String service, TestBroker broker) throws IOException {
        List<String> settings = List.of(
                "kafka.bootstrap.servers=" + broker.address(),
                "quarkus.http.port=" + ports.get(service),
                "kibitz.kafka.state-dir=" + folder.resolve(service),
                "kibitz.eval.engine=" + Needs.stockfish(),
                "kibitz.dashboard.ingest-url=" + api("ingest").address());
        running.put(service, Launched.application(service + "-service", settings, ""));
    }

    @Test
    void theyGiveTheRecordsOfAnalyseThoughStagesAreKilledWithMovesInFlight() throws Exception {
        List<JsonNode> expected =
                Records.analyse(Games.samples(), Needs.stockfish().toString());
        try (TestBroker broker = TestBroker.start(folder.resolve("kafka"))) {
            try {
                for (String service : SERVICES) {
                    ports.put(service, Ports.free());
                }
                for (String service : SERVICES) {
                    start(service, broker);
                }
                SERVICES.forEach(service -> api(service).awaitReady());
                api("dashboard").push(Games.samples());
                for (String service : List.of("feature", "timing")) {
                    await().atMost(Launched.PATIENCE)
                            .pollInterval(Duration.ofMillis(20))
                            .until(() -> hasWorked(service));
                    running.get(service).close();
                    start(service, broker);
                }
                api("dashboard").awaitRecords(expected);
                for (String topic : List.of("kibitz.moves", "kibitz.timings", "kibitz.records")) {
                    assertThat(Records.plies(Records.topic(broker.address(), topic)))
                            .as(topic)
                            .isEqualTo(Records.plies(expected));
                }
            } finally {
                running.values().forEach(Launched::close);
            }
        }
    }

    private boolean hasWorked(String service) throws Exception {
        return Pattern.compile("kibitz_stage_work_seconds_count\\S* [1-9]")
                .matcher(api(service).get("/q/metrics").body())
                .find();
    }
}
