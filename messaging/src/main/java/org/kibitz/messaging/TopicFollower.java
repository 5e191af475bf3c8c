package org.kibitz.messaging;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.PartitionInfo;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/**
 * Reads every partition of some topics on its own thread, with no consumer group: first what they hold, then whatever
 * is added. After a failure, of Kafka or of the handler, it resumes at the first record that was not handled.
 */
public final class TopicFollower implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(TopicFollower.class.getName());
    private static final Duration POLL = Duration.ofMillis(500);
    private static final Duration RETRY = Duration.ofSeconds(1);

    /** Called on the follower's thread only. */
    public interface Handler {
        /** An {@link IllegalArgumentException} skips the record. Any other exception has it delivered again. */
        void accept(ConsumerRecord<byte[], byte[]> record);

        /** Where to start in a partition that now ends at {@code end}. An offset that has expired means the earliest. */
        default long startOffset(TopicPartition partition, long end) {
            return 0;
        }

        /** Called after each poll, so at least twice a second while Kafka answers. */
        default void afterPoll(boolean caughtUp) {}
    }

    private final Supplier<Consumer<byte[], byte[]>> consumers;
    private final List<String> topics;
    private final Handler handler;
    private final Thread thread;

    /** The next offset to handle in each partition. Guarded by this, like the next two fields. */
    private final Map<TopicPartition, Long> positions = new HashMap<>();

    private boolean started;
    private @Nullable Consumer<byte[], byte[]> current;
    private volatile boolean caughtUp;
    private volatile boolean closed;

    public TopicFollower(Cluster cluster, String name, List<String> topics, Handler handler) {
        this(() -> new KafkaConsumer<>(cluster.consumerSettings()), name, topics, handler);
    }

    public TopicFollower(
            Supplier<Consumer<byte[], byte[]>> consumers, String name, List<String> topics, Handler handler) {
        this.consumers = consumers;
        this.topics = List.copyOf(topics);
        this.handler = handler;
        thread = new Thread(this::run, "kibitz-" + name);
        thread.setDaemon(true);
    }

    /** Does nothing if it has started already. */
    public synchronized void start() {
        if (!started) {
            started = true;
            thread.start();
        }
    }

    /** Whether everything that the topics held at the start has been handled. */
    public boolean caughtUp() {
        return caughtUp;
    }

    /** False after a timeout or an interrupt. */
    public boolean awaitCaughtUp(Duration timeout) {
        return await(() -> caughtUp, timeout);
    }

    /** Waits until the record at this offset has been handled, so that a writer can read its own write. */
    public boolean awaitHandled(TopicPartition partition, long offset, Duration timeout) {
        return await(() -> positions.getOrDefault(partition, 0L) > offset, timeout);
    }

    /** Waits briefly for the handler to return. */
    @Override
    public void close() {
        synchronized (this) {
            closed = true;
            if (current != null) {
                current.wakeup();
            }
            notifyAll();
        }
        LockSupport.unpark(thread);
        try {
            thread.join(RETRY.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized boolean await(BooleanSupplier condition, Duration timeout) {
        long deadline = System.nanoTime() + timeout.toNanos();
        try {
            while (!condition.getAsBoolean() && !closed && System.nanoTime() < deadline) {
                TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return condition.getAsBoolean();
    }

    private void run() {
        while (!closed) {
            try {
                connectAndFollow();
            } catch (RuntimeException e) {
                if (!closed) {
                    LOG.log(System.Logger.Level.WARNING, "Cannot read " + topics + ", and will try again: " + e);
                    LockSupport.parkNanos(RETRY.toNanos());
                }
            }
        }
    }

    private void connectAndFollow() {
        Consumer<byte[], byte[]> consumer = consumers.get();
        setCurrent(consumer);
        try {
            Map<TopicPartition, Long> ends = assign(consumer);
            ConsumerRecords<byte[], byte[]> records = ConsumerRecords.empty();
            while (!closed) {
                records.forEach(this::handle);
                ends.entrySet().removeIf(end -> consumer.position(end.getKey()) >= end.getValue());
                handler.afterPoll(caughtUp || ends.isEmpty());
                synchronized (this) {
                    caughtUp |= ends.isEmpty();
                    notifyAll();
                }
                records = consumer.poll(caughtUp ? POLL : POLL.dividedBy(10));
            }
        } finally {
            setCurrent(null);
            consumer.close(CloseOptions.timeout(Duration.ZERO));
        }
    }

    private synchronized void setCurrent(@Nullable Consumer<byte[], byte[]> consumer) {
        current = consumer;
    }

    /** Returns the partitions' end offsets. */
    private Map<TopicPartition, Long> assign(Consumer<byte[], byte[]> consumer) {
        List<TopicPartition> partitions = new ArrayList<>();
        for (String topic : topics) {
            List<PartitionInfo> found = consumer.partitionsFor(topic);
            if (found.isEmpty()) {
                throw new KafkaException("the topic " + topic + " is missing");
            }
            found.forEach(each -> partitions.add(new TopicPartition(topic, each.partition())));
        }
        consumer.assign(partitions);
        Map<TopicPartition, Long> ends = new HashMap<>(consumer.endOffsets(partitions));
        consumer.beginningOffsets(partitions).forEach((partition, first) -> {
            long end = ends.getOrDefault(partition, first);
            Long position;
            synchronized (this) {
                position = positions.get(partition);
            }
            long wanted = position == null ? handler.startOffset(partition, end) : position;
            // An offset past the end belongs to an earlier topic of the same name.
            consumer.seek(partition, wanted < first || wanted > end ? first : wanted);
        });
        return ends;
    }

    private void handle(ConsumerRecord<byte[], byte[]> record) {
        TopicPartition partition = new TopicPartition(record.topic(), record.partition());
        try {
            handler.accept(record);
        } catch (IllegalArgumentException e) {
            String cause = String.valueOf(e.getMessage()).replaceAll("\\p{Cntrl}", " ");
            LOG.log(System.Logger.Level.WARNING, "Skipped " + partition + "@" + record.offset() + ": " + cause);
        }
        synchronized (this) {
            positions.put(partition, record.offset() + 1);
        }
    }
}
