package org.kibitz.messaging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.PolicyViolationException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.server.policy.CreateTopicPolicy;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.cli.server.EmbeddedBroker;
import org.kibitz.cli.server.Ports;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Json;
import org.kibitz.events.PlyRecord;

/** Kills a stage on either side of a commit, while its events are sent outside the transaction. */
class StageCrashIT {
    private static final String UPDATES = "kibitz.updates";
    private static final int PARTITIONS = 2;
    private static final Duration TIMEOUT = Duration.ofMinutes(1);
    private static final List<String> GAMES = List.of("keyed", "unkeyed", "misplaced", "unkeyed-then-keyed");
    private static final String[] MOVES = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5".split(" ");

    @TempDir
    Path folder;

    private final Map<String, String> events = new LinkedHashMap<>();
    private int repeats;
    private EmbeddedBroker broker;
    private Map<String, Object> client;
    private KafkaConsumer<byte[], byte[]> moves;
    private Process stage;

    /** Refuses what it takes to remove records promptly, as a hosted cluster may. */
    public static final class StrictPolicy implements CreateTopicPolicy {
        @Override
        public void validate(RequestMetadata request) {
            if (request.topic().startsWith("kibitz.") && request.configs().containsKey("segment.ms")) {
                throw new PolicyViolationException("segment.ms cannot be set");
            }
        }

        @Override
        public void configure(Map<String, ?> settings) {}

        @Override
        public void close() {}
    }

    @BeforeEach
    void startBroker() throws IOException {
        broker = EmbeddedBroker.start(
                folder.resolve("log"),
                Ports.free(),
                Map.of("create.topic.policy.class.name", StrictPolicy.class.getName()));
        client = Map.of("bootstrap.servers", broker.address());
        try (ClusterAdmin admin = new ClusterAdmin(client, TIMEOUT)) {
            TopicPlan plan = new TopicPlan(new TopicNames("kibitz"), PARTITIONS, (short) 1, Duration.ofDays(30));
            new TopicSetup(admin, plan, warning -> {}).run(false);
        }
        moves = new KafkaConsumer<>(
                Map.of(
                        "bootstrap.servers",
                        broker.address(),
                        "auto.offset.reset",
                        "earliest",
                        "isolation.level",
                        "read_committed"),
                new ByteArrayDeserializer(),
                new ByteArrayDeserializer());
        moves.assign(List.of(new TopicPartition("kibitz.moves", 0), new TopicPartition("kibitz.moves", 1)));
    }

    @AfterEach
    void stop() throws IOException, InterruptedException {
        if (stage != null) {
            kill();
            System.out.print(Files.readString(folder.resolve("stage.log")));
        }
        moves.close();
        broker.close();
    }

    @Test
    void nothingIsLostOrChangedAndNoMoveWaitsForACommit() throws Exception {
        // The producer sends nothing unless it is flushed, so a commit that skipped the flush would lose these moves.
        play(0, 4);
        start("0.2s", 600_000);
        await().failFast("the stage exited", () -> !stage.isAlive())
                .atMost(TIMEOUT)
                .until(this::allUpdatesAreCommitted);
        kill();
        awaitPlies(4);

        play(4, 8);
        start("10m", 0);
        awaitPlies(8);
        kill();
        assertThat(allUpdatesAreCommitted()).isFalse();

        play(8, 12);
        start("0.2s", 0);
        awaitPlies(12);
        await().failFast("the stage exited", () -> !stage.isAlive())
                .atMost(TIMEOUT)
                .until(this::allUpdatesAreCommitted);
        awaitPlies(12);
        assertThat(repeats).isPositive();
    }

    /** Snapshots, so that one that came twice or late would take moves back. */
    private void play(int fromPly, int toPly) {
        try (var producer = new KafkaProducer<>(client, new StringSerializer(), new StringSerializer())) {
            for (int ply = fromPly + 1; ply <= toPly; ply++) {
                var line = IntStream.range(0, ply)
                        .mapToObj(index -> Map.of("san", MOVES[index]))
                        .toList();
                for (String game : GAMES) {
                    byte[] json = Json.write(Map.of("source", "club", "gameId", game, "complete", true, "moves", line));
                    int partition = ForwardedUpdates.partition(game, PARTITIONS);
                    boolean keyed = !game.equals("unkeyed") && (!game.startsWith("unkeyed") || ply % 2 == 0);
                    producer.send(new ProducerRecord<>(
                            UPDATES,
                            game.equals("misplaced") ? 1 - partition : partition,
                            keyed ? game : null,
                            new String(json, UTF_8)));
                }
            }
        }
    }

    private void awaitPlies(int plies) {
        await().pollInSameThread().atMost(TIMEOUT).until(() -> {
            moves.poll(Duration.ofMillis(200)).forEach(record -> {
                String json = new String(record.value(), UTF_8);
                String before = events.putIfAbsent(CloudEvents.text(record.headers(), "ce_id"), json);
                if (before != null) {
                    assertThat(json).isEqualTo(before);
                    repeats++;
                }
            });
            return events.size() >= GAMES.size() * (plies + 1);
        });
        List<String> expected = new ArrayList<>(List.of("start"));
        expected.addAll(List.of(MOVES).subList(0, plies));
        for (String game : GAMES) {
            assertThat(events.values().stream()
                            .map(json -> Json.read(json.getBytes(UTF_8), GameEvent.class))
                            .filter(event -> event.gameId().equals(game))
                            .map(event -> event instanceof PlyRecord move ? move.san() : event.messageType()))
                    .as(game)
                    .isEqualTo(expected);
        }
    }

    private boolean allUpdatesAreCommitted() throws Exception {
        try (Admin admin = Admin.create(client)) {
            var committed = admin.listConsumerGroupOffsets("kibitz.feature")
                    .partitionsToOffsetAndMetadata()
                    .get();
            for (int number = 0; number < PARTITIONS; number++) {
                TopicPartition partition = new TopicPartition(UPDATES, number);
                long end = admin.listOffsets(Map.of(partition, OffsetSpec.latest()))
                        .partitionResult(partition)
                        .get()
                        .offset();
                if (committed.get(partition) == null || committed.get(partition).offset() < end) {
                    return false;
                }
            }
            return true;
        }
    }

    private void start(String commitInterval, int lingerMs) throws IOException {
        stage = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "-Dkafka.bootstrap.servers=" + broker.address(),
                        "-Dkafka.linger.ms=" + lingerMs,
                        "-Dkibitz.kafka.commit-interval=" + commitInterval,
                        "-Dkibitz.kafka.state-dir=" + folder.resolve("state"),
                        "-Djava.io.tmpdir=" + folder,
                        StageProcess.class.getName())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(
                        folder.resolve("stage.log").toFile()))
                .start();
    }

    private void kill() throws InterruptedException {
        stage.destroyForcibly().waitFor();
    }
}
