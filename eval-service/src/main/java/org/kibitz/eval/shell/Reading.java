package org.kibitz.eval.shell;

import java.time.Duration;
import java.util.Collection;
import java.util.List;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.common.TopicPartition;

/** One consumer's life in a lane's group. It reads ahead while earlier records are with the engines. For one thread. */
final class Reading implements ConsumerRebalanceListener, AutoCloseable {
    /** Seconds of work for two engines. */
    static final int MAX_OPEN = 2048;

    private static final Duration POLL = Duration.ofMillis(100);
    private static final Duration CLOSE_WAIT = Duration.ofMillis(300);

    private final Consumer<byte[], byte[]> consumer;
    private final Intake intake;
    private final Delivery delivery;
    private final Offsets offsets;
    private volatile OrderedPublisher publisher;
    private volatile boolean joined;
    private boolean closed;

    Reading(Consumer<byte[], byte[]> consumer, Intake intake, Delivery delivery) {
        this.consumer = consumer;
        this.intake = intake;
        this.delivery = delivery;
        this.offsets = new Offsets(consumer);
        this.publisher = newPublisher(delivery);
    }

    void subscribe(String topic) {
        consumer.subscribe(List.of(topic), this);
    }

    /** Polls once, even with no room for records: the group would drop a member that waited for the engines instead. */
    void step() throws InterruptedException {
        boolean room = publisher.awaitRoom(intake.capacity(), POLL);
        if (room) {
            consumer.resume(consumer.paused());
        } else {
            consumer.pause(consumer.assignment());
        }
        ConsumerRecords<byte[], byte[]> records = consumer.poll(room ? POLL : Duration.ZERO);
        offsets.read(records);
        publisher.add(intake.submit(records, publisher.size()), records.nextOffsets());
        offsets.advance(publisher.takeEarned());
        offsets.commitIfDue();
    }

    /** Whether the group has taken it in. A spare instance has no partitions. Any thread may ask. */
    boolean hasJoined() {
        return joined;
    }

    /** Any thread may ask. */
    int open() {
        return publisher.size();
    }

    @Override
    public void onPartitionsAssigned(Collection<TopicPartition> partitions) {
        joined = true;
    }

    @Override
    public void onPartitionsRevoked(Collection<TopicPartition> partitions) {
        if (!closed) {
            dropOpenWork();
            offsets.commitNow();
            goOnWithout(partitions);
        }
    }

    @Override
    public void onPartitionsLost(Collection<TopicPartition> partitions) {
        joined = false;
        if (!closed) {
            dropOpenWork();
            goOnWithout(partitions);
        }
    }

    @Override
    public void close() {
        closed = true;
        joined = false;
        try {
            dropOpenWork();
            offsets.commitNow();
        } finally {
            consumer.close(CloseOptions.timeout(CLOSE_WAIT));
        }
    }

    private void dropOpenWork() {
        publisher.stop();
        offsets.advance(publisher.takeEarned());
    }

    private void goOnWithout(Collection<TopicPartition> partitions) {
        offsets.keepAllBut(partitions);
        publisher = newPublisher(delivery);
    }

    private static OrderedPublisher newPublisher(Delivery delivery) {
        return OrderedPublisher.start(delivery, Thread.currentThread().getName() + "-publisher");
    }
}
