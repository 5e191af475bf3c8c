package org.kibitz.dashboard.shell;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.common.PartitionInfo;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.view.GameView;

/** Feeds the view from where its checkpoint stands. It joins no group, so every instance sees every game. */
final class ViewFeed {
    private static final Duration POLL = Duration.ofMillis(200);
    private static final long LOOK_EVERY_NANOS = Duration.ofMillis(500).toNanos();

    private final Consumer<byte[], byte[]> consumer;
    private final ViewInputs inputs;
    private final Checkpoint checkpoint;
    private final GameView view;

    /** Where the partitions that are not caught up yet ended at the start; null until Kafka has said. */
    private @Nullable Map<TopicPartition, Long> ends;

    private boolean hasSources;
    private long lookedAt;

    ViewFeed(Consumer<byte[], byte[]> consumer, ViewInputs inputs, Checkpoint checkpoint, GameView view) {
        this.consumer = consumer;
        this.inputs = inputs;
        this.checkpoint = checkpoint;
        this.view = view;
    }

    /** Reads what there is. After an exception it can be called again. */
    void poll() {
        if (ends == null) {
            Map<TopicPartition, Long> last = new HashMap<>(consumer.endOffsets(assign()));
            checkpoint.resume(consumer, last, inputs::archived);
            ends = last;
        } else if (!hasSources && System.nanoTime() - lookedAt > LOOK_EVERY_NANOS) {
            assign();
        }
        if (!view.caughtUp()) {
            readInPhases(ends.keySet());
        }
        checkpoint.apply(consumer, consumer.poll(POLL), inputs.topics(), inputs::apply);
        if (!view.caughtUp()) {
            ends.entrySet().removeIf(end -> consumer.position(end.getKey()) >= end.getValue());
            if (ends.isEmpty()) {
                consumer.resume(consumer.paused());
                view.markCaughtUp();
            }
        }
        if (view.caughtUp()) {
            inputs.eraseDeleted();
            inputs.saveDelays();
        }
        checkpoint.saveIfDue(view::checkpoint);
    }

    void save() {
        checkpoint.save(view::checkpoint);
    }

    /** Lets a phase be read only once those before it are caught up. */
    private void readInPhases(Set<TopicPartition> behind) {
        boolean blocked = false;
        for (List<String> phase : inputs.phases()) {
            List<TopicPartition> partitions = consumer.assignment().stream()
                    .filter(each -> phase.contains(each.topic()))
                    .toList();
            if (blocked) {
                consumer.pause(partitions);
            } else {
                consumer.resume(partitions);
            }
            blocked |= partitions.stream().anyMatch(behind::contains);
        }
    }

    /** The topic of sources is ingest's to create, and may come later. A new partition is read from its beginning. */
    private List<TopicPartition> assign() {
        List<TopicPartition> partitions = new ArrayList<>();
        for (String topic : inputs.topics()) {
            List<PartitionInfo> found = consumer.partitionsFor(topic);
            if (found.isEmpty() && !topic.equals(inputs.sourcesTopic())) {
                throw new UnknownTopicOrPartitionException("the broker does not know " + topic + " yet");
            }
            found.forEach(each -> partitions.add(new TopicPartition(topic, each.partition())));
        }
        consumer.assign(partitions);
        hasSources = partitions.stream().anyMatch(each -> each.topic().equals(inputs.sourcesTopic()));
        lookedAt = System.nanoTime();
        return partitions;
    }
}
