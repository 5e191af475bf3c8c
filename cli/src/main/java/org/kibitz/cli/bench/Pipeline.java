package org.kibitz.cli.bench;

import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.kibitz.cli.server.Server;
import org.kibitz.events.Finish;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Json;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Update;

/** A running server as a user drives it: games go in over HTTP, and whole records come out of Kafka. */
final class Pipeline implements AutoCloseable {
    private static final String RECORDS = "kibitz.records";
    private static final int GAMES_A_PUSH = 50;
    private static final Duration SILENCE = Duration.ofMinutes(2);

    private final Server server;
    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Consumer<byte[], byte[]> records;

    Pipeline(Server server) {
        this.server = server;
        records = new KafkaConsumer<>(
                Map.of(
                        ConsumerConfig.BOOTSTRAP_SERVERS_CONFIG, server.kafka(),
                        ConsumerConfig.ISOLATION_LEVEL_CONFIG, "read_committed",
                        ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "earliest"),
                new ByteArrayDeserializer(),
                new ByteArrayDeserializer());
        records.assign(records.partitionsFor(RECORDS).stream()
                .map(each -> new TopicPartition(RECORDS, each.partition()))
                .toList());
    }

    /** The time from the first push until every game's last record has been read. */
    Duration play(List<Update> games) throws IOException, InterruptedException {
        long start = System.nanoTime();
        for (int from = 0; from < games.size(); from += GAMES_A_PUSH) {
            push(games.subList(from, Math.min(games.size(), from + GAMES_A_PUSH)));
        }
        int moves = games.stream().mapToInt(game -> game.moves().size()).sum();
        int movesRead = 0;
        int gamesRead = 0;
        long heard = System.nanoTime();
        while (gamesRead < games.size() || movesRead < moves) {
            for (ConsumerRecord<byte[], byte[]> record : records.poll(Duration.ofSeconds(1))) {
                GameEvent event = Json.read(record.value(), GameEvent.class);
                movesRead += event instanceof PlyRecord ? 1 : 0;
                gamesRead += event instanceof Finish ? 1 : 0;
                heard = System.nanoTime();
            }
            if (System.nanoTime() - heard > SILENCE.toNanos()) {
                throw new IOException("The pipeline stopped after " + movesRead + " of " + moves + " moves.");
            }
        }
        return Duration.ofNanos(System.nanoTime() - start);
    }

    private void push(List<Update> games) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(server.address().resolve("/api/updates"))
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofByteArray(Json.write(games)))
                .build();
        HttpResponse<String> answer = http.send(request, HttpResponse.BodyHandlers.ofString());
        if (answer.statusCode() != 200) {
            throw new IOException("The pipeline refused the games: " + answer.body());
        }
    }

    @Override
    public void close() {
        records.close();
    }
}
