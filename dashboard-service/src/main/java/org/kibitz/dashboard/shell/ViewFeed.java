package org.kibitz.dashboard.shell;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.PartitionInfo;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.view.GameView;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Mode;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Topic;
import org.kibitz.messaging.CloudEvents;
import org.kibitz.messaging.TopicNames;

/** Feeds the view from the beginning of its topics. It joins no group, so every instance sees every game. */
final class ViewFeed {
    private static final System.Logger LOG = System.getLogger(ViewFeed.class.getName());
    private static final Duration POLL = Duration.ofMillis(200);
    private static final Duration LONGEST_DELIVERY = Duration.ofDays(1);

    private final Consumer<byte[], byte[]> consumer;
    private final String movesTopic;
    private final String recordsTopic;
    private final GameView view;
    private final Timer delivery;
    private final Counter skipped;

    /** Where the partitions that are not caught up yet ended at the start; null until Kafka has said. */
    private @Nullable Map<TopicPartition, Long> ends;

    ViewFeed(Consumer<byte[], byte[]> consumer, TopicNames names, GameView view, MeterRegistry metrics) {
        this.consumer = consumer;
        this.movesTopic = names.of(Topic.MOVES);
        this.recordsTopic = names.of(Topic.RECORDS);
        this.view = view;
        this.delivery = Timer.builder("kibitz.dashboard.delivery")
                .description("From ingest getting a live move until its whole record is handed to the event streams")
                .publishPercentileHistogram()
                .register(metrics);
        this.skipped = Counter.builder("kibitz.dashboard.skipped")
                .description("Records that the view could not read")
                .register(metrics);
    }

    /** Reads what there is. After an exception it can be called again. */
    void poll() {
        if (ends == null) {
            ends = assign();
        }
        consumer.poll(POLL).forEach(this::apply);
        if (!view.caughtUp()) {
            ends.entrySet().removeIf(end -> consumer.position(end.getKey()) >= end.getValue());
            if (ends.isEmpty()) {
                view.markCaughtUp();
            }
        }
    }

    private Map<TopicPartition, Long> assign() {
        List<TopicPartition> partitions = new ArrayList<>();
        for (String topic : List.of(movesTopic, recordsTopic)) {
            List<PartitionInfo> found = consumer.partitionsFor(topic);
            if (found.isEmpty()) {
                throw new UnknownTopicOrPartitionException("the broker does not know " + topic + " yet");
            }
            found.forEach(each -> partitions.add(new TopicPartition(topic, each.partition())));
        }
        consumer.assign(partitions);
        consumer.seekToBeginning(partitions);
        return new HashMap<>(consumer.endOffsets(partitions));
    }

    private void apply(ConsumerRecord<byte[], byte[]> record) {
        GameEvent event;
        try {
            event = CloudEvents.read(record.headers(), record.value(), GameEvent.class);
        } catch (IllegalArgumentException e) {
            skipped.increment();
            LOG.log(
                    System.Logger.Level.WARNING,
                    "Skipped " + record.topic() + "-" + record.partition() + " at offset " + record.offset() + ": "
                            + String.valueOf(e.getMessage()).replaceAll("\\p{Cntrl}", " "));
            return;
        }
        Topic from = record.topic().equals(recordsTopic) ? Topic.RECORDS : Topic.MOVES;
        boolean delivered = view.accept(from, event) && from == Topic.RECORDS && view.caughtUp();
        if (delivered && event instanceof PlyRecord && event.mode() == Mode.LIVE) {
            time(event.receivedAt());
        }
    }

    private void time(Instant receivedAt) {
        Instant now = Instant.now();
        // A producer may give any time at all, even one too far off for the timer's arithmetic.
        if (!receivedAt.isAfter(now) && receivedAt.isAfter(now.minus(LONGEST_DELIVERY))) {
            delivery.record(Duration.between(receivedAt, now));
        }
    }
}
