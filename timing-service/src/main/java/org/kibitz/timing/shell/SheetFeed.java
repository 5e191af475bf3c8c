package org.kibitz.timing.shell;

import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Topic;
import org.kibitz.messaging.CloudEvents;
import org.kibitz.messaging.Cluster;
import org.kibitz.timing.plan.Sheets;

/**
 * Reads all of {@code kibitz.moves} into {@link Sheets}. It joins no group, so every instance knows every player. It
 * starts with the first request for a player's plan, and until then costs the pipeline nothing.
 */
@Singleton
class SheetFeed {
    private static final System.Logger LOG = System.getLogger(SheetFeed.class.getName());
    private static final Duration POLL = Duration.ofMillis(500);
    private static final int MOST_GAMES = 50_000;
    private static final int WAIT_SECONDS = 5;

    private final Cluster cluster;
    private final Sheets sheets = new Sheets(MOST_GAMES);
    private final Thread thread = new Thread(this::run, "kibitz-timing-sheets");
    private final AtomicBoolean started = new AtomicBoolean();
    private final CountDownLatch caughtUp = new CountDownLatch(1);
    private volatile @Nullable Consumer<byte[], byte[]> reading;
    private volatile boolean stopping;

    SheetFeed(Cluster cluster) {
        this.cluster = cluster;
    }

    Sheets sheets() {
        return sheets;
    }

    /** Whether, within a few seconds, it has read what the topic held at the first request. */
    boolean awaitCaughtUp() {
        if (!started.getAndSet(true)) {
            thread.setDaemon(true);
            thread.start();
        }
        try {
            return caughtUp.await(WAIT_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    @PreDestroy
    void stop() {
        // Not an interrupt, which would make closing the consumer fail.
        stopping = true;
        Consumer<byte[], byte[]> consumer = reading;
        if (consumer != null) {
            consumer.wakeup();
        }
        LockSupport.unpark(thread);
    }

    private void run() {
        while (!stopping) {
            try {
                read();
            } catch (KafkaException e) {
                if (stopping) {
                    return;
                }
                // Reading from the start again is harmless, since the sheets drop what they have passed.
                LOG.log(System.Logger.Level.WARNING, "Players' plans cannot read Kafka and will try again: " + e);
                LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(WAIT_SECONDS));
            }
        }
    }

    private void read() {
        Consumer<byte[], byte[]> consumer = new KafkaConsumer<>(cluster.consumerSettings());
        reading = consumer;
        try {
            follow(consumer);
        } finally {
            reading = null;
            consumer.close(CloseOptions.timeout(Duration.ZERO));
        }
    }

    private void follow(Consumer<byte[], byte[]> consumer) {
        String topic = cluster.names().of(Topic.MOVES);
        List<TopicPartition> partitions = consumer.partitionsFor(topic).stream()
                .map(each -> new TopicPartition(topic, each.partition()))
                .toList();
        if (partitions.isEmpty()) {
            throw new KafkaException("the broker does not know " + topic);
        }
        consumer.assign(partitions);
        consumer.seekToBeginning(partitions);
        Map<TopicPartition, Long> ends = new HashMap<>(consumer.endOffsets(partitions));
        while (!stopping) {
            ends.entrySet().removeIf(end -> consumer.position(end.getKey()) >= end.getValue());
            if (ends.isEmpty()) {
                caughtUp.countDown();
            }
            consumer.poll(POLL).forEach(this::apply);
        }
    }

    private void apply(ConsumerRecord<byte[], byte[]> record) {
        try {
            sheets.accept(CloudEvents.read(record.headers(), record.value(), GameEvent.class));
        } catch (IllegalArgumentException e) {
            // The eval service reads the same topic, and makes the dead letter.
            LOG.log(
                    System.Logger.Level.DEBUG,
                    "Skipped " + record.topic() + "-" + record.partition() + " at offset " + record.offset());
        }
    }
}
