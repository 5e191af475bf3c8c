package org.kibitz.cli.bench;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.kibitz.messaging.CloudEvents;

/** Waits for a server's records, and measures the size of its topics. */
final class TopicProbe implements AutoCloseable {
    private static final String RECORDS = "kibitz.records";
    private static final Duration IDLE_TIMEOUT = Duration.ofMinutes(2);
    private static final Duration POLL = Duration.ofMillis(500);

    private final Admin admin;
    private final Consumer<byte[], byte[]> consumer;

    TopicProbe(ServerProcess server) {
        Map<String, Object> address = Map.of(ConsumerConfig.BOOTSTRAP_SERVERS_CONFIG, server.kafka());
        admin = Admin.create(address);
        consumer = new KafkaConsumer<>(address, new ByteArrayDeserializer(), new ByteArrayDeserializer());
        consumer.assign(consumer.partitionsFor(RECORDS).stream()
                .map(each -> new TopicPartition(RECORDS, each.partition()))
                .toList());
        skipToEnd();
    }

    void skipToEnd() {
        consumer.endOffsets(consumer.assignment()).forEach(consumer::seek);
    }

    /** Reads whole records until it has had so many moves and finishes. */
    void await(int moves, int finishes) throws IOException {
        int movesRead = 0;
        int finishesRead = 0;
        long lastReadAt = System.nanoTime();
        while (movesRead < moves || finishesRead < finishes) {
            for (ConsumerRecord<byte[], byte[]> record : consumer.poll(POLL)) {
                String type = CloudEvents.text(record.headers(), "ce_type");
                movesRead += "org.kibitz.move".equals(type) ? 1 : 0;
                finishesRead += "org.kibitz.finish".equals(type) ? 1 : 0;
                lastReadAt = System.nanoTime();
            }
            if (System.nanoTime() - lastReadAt > IDLE_TIMEOUT.toNanos()) {
                throw new IOException("The pipeline stopped after " + movesRead + " of " + moves + " moves.");
            }
        }
    }

    /** By topic, compressed as the broker keeps them. */
    Map<String, Double> bytes() throws IOException, InterruptedException {
        try {
            List<Integer> brokers = admin.describeCluster().nodes().get().stream()
                    .map(node -> node.id())
                    .toList();
            Map<String, Double> bytes = new TreeMap<>();
            admin.describeLogDirs(brokers).allDescriptions().get().values().stream()
                    .flatMap(folders -> folders.values().stream())
                    .forEach(folder -> folder.replicaInfos()
                            .forEach((partition, log) ->
                                    bytes.merge(partition.topic(), (double) log.size(), Double::sum)));
            return bytes;
        } catch (ExecutionException e) {
            throw new IOException("Cannot read the topics' sizes: " + e.getMessage(), e);
        }
    }

    @Override
    public void close() {
        consumer.close();
        admin.close();
    }
}
