package org.kibitz.messaging;

import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.kafka.clients.admin.DescribeTopicsOptions;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.TopicPartitionInfo;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.jspecify.annotations.Nullable;

/** Asks after the topics on a thread of its own, so that whoever wants to know need not wait for a dead broker. */
final class ClusterWatch implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(ClusterWatch.class.getName());
    private static final int PROBE_MS = 2_000;
    private static final long PAUSE_MS = 1_000;

    /**
     * What the last look showed.
     *
     * @param fault why the services cannot work; null if they can
     */
    record Sight(boolean answers, @Nullable String fault) {}

    private static final Sight WELL = new Sight(true, null);
    private static final Sight AWAY = new Sight(false, "Kafka does not answer");

    private final ClusterAdmin cluster;
    private final Map<String, TopicSetup.Found> topics;
    private final Thread thread = new Thread(this::run, "cluster-watch");
    private volatile Sight last = WELL;

    /** @param topics as they were found just now */
    ClusterWatch(ClusterAdmin cluster, Map<String, TopicSetup.Found> topics) {
        this.cluster = cluster;
        this.topics = topics;
    }

    void start() {
        thread.setDaemon(true);
        thread.start();
    }

    Sight last() {
        return last;
    }

    @Override
    public void close() {
        thread.interrupt();
    }

    private void run() {
        try {
            while (true) {
                // A look that gets no answer has taken its time, and one of them should be open when Kafka returns.
                Thread.sleep(last.answers() ? PAUSE_MS : PAUSE_MS / 10);
                Sight now = look();
                if (!now.equals(last)) {
                    LOG.log(
                            System.Logger.Level.WARNING,
                            now.fault() == null ? "Kafka can be used again" : "Not ready: " + now.fault());
                }
                last = now;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private Sight look() throws InterruptedException {
        try {
            Map<String, KafkaFuture<TopicDescription>> answers = cluster.admin()
                    .describeTopics(topics.keySet(), new DescribeTopicsOptions().timeoutMs(PROBE_MS))
                    .topicNameValues();
            for (Map.Entry<String, KafkaFuture<TopicDescription>> answer : answers.entrySet()) {
                Sight sight = judge(answer.getKey(), answer.getValue());
                if (sight.fault() != null) {
                    return sight;
                }
            }
            return WELL;
        } catch (KafkaException | IllegalStateException | TimeoutException e) {
            return AWAY;
        }
    }

    private Sight judge(String topic, KafkaFuture<TopicDescription> answer)
            throws InterruptedException, TimeoutException {
        TopicDescription description;
        try {
            description = answer.get(PROBE_MS, TimeUnit.MILLISECONDS);
        } catch (ExecutionException e) {
            if (e.getCause() instanceof UnknownTopicOrPartitionException) {
                return new Sight(true, "the topic " + topic + " is missing");
            }
            return e.getCause() instanceof AuthorizationException
                    ? new Sight(true, "this user is denied the topic " + topic)
                    : AWAY;
        }
        TopicSetup.Found found = topics.get(topic);
        long inSync = TopicSpec.number(
                found == null ? Map.of() : found.configs(), TopicConfig.MIN_IN_SYNC_REPLICAS_CONFIG, 1);
        for (TopicPartitionInfo partition : description.partitions()) {
            boolean led = partition.leader() != null && !partition.leader().isEmpty();
            if (!led
                    || partition.isr().size()
                            < Math.min(inSync, partition.replicas().size())) {
                return new Sight(
                        true,
                        topic + "-" + partition.partition()
                                + (led ? " has too few replicas in sync" : " has no leader"));
            }
        }
        return WELL;
    }
}
