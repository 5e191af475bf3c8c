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

/** Checks the topics on its own thread, so that a health check never waits for a dead broker. */
final class ClusterMonitor implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(ClusterMonitor.class.getName());
    private static final int PROBE_MS = 2_000;
    private static final long PAUSE_MS = 1_000;

    /**
     * The result of a check.
     *
     * @param fault why the services cannot work; null if they can
     */
    record Status(boolean answers, @Nullable String fault) {}

    private static final Status HEALTHY = new Status(true, null);
    private static final Status UNREACHABLE = new Status(false, "Kafka does not answer");

    private final ClusterAdmin cluster;
    private final Map<String, TopicSetup.Found> topics;
    private final Thread thread = new Thread(this::run, "cluster-monitor");
    private volatile Status last = HEALTHY;

    /** @param topics as they were found just now */
    ClusterMonitor(ClusterAdmin cluster, Map<String, TopicSetup.Found> topics) {
        this.cluster = cluster;
        this.topics = topics;
    }

    void start() {
        thread.setDaemon(true);
        thread.start();
    }

    Status last() {
        return last;
    }

    @Override
    public void close() {
        thread.interrupt();
    }

    private void run() {
        try {
            while (true) {
                // While Kafka is down, keep a request pending nearly all the time, so as to notice its return at once.
                Thread.sleep(last.answers() ? PAUSE_MS : PAUSE_MS / 10);
                Status now = check();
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

    private Status check() throws InterruptedException {
        try {
            Map<String, KafkaFuture<TopicDescription>> answers = cluster.admin()
                    .describeTopics(topics.keySet(), new DescribeTopicsOptions().timeoutMs(PROBE_MS))
                    .topicNameValues();
            for (Map.Entry<String, KafkaFuture<TopicDescription>> answer : answers.entrySet()) {
                Status status = checkTopic(answer.getKey(), answer.getValue());
                if (status.fault() != null) {
                    return status;
                }
            }
            return HEALTHY;
        } catch (KafkaException | IllegalStateException | TimeoutException e) {
            return UNREACHABLE;
        }
    }

    private Status checkTopic(String topic, KafkaFuture<TopicDescription> answer)
            throws InterruptedException, TimeoutException {
        TopicDescription description;
        try {
            description = answer.get(PROBE_MS, TimeUnit.MILLISECONDS);
        } catch (ExecutionException e) {
            if (e.getCause() instanceof UnknownTopicOrPartitionException) {
                return new Status(true, "the topic " + topic + " is missing");
            }
            return e.getCause() instanceof AuthorizationException
                    ? new Status(true, "this user is denied the topic " + topic)
                    : UNREACHABLE;
        }
        TopicSetup.Found found = topics.get(topic);
        long inSync = TopicSpec.number(
                found == null ? Map.of() : found.configs(), TopicConfig.MIN_IN_SYNC_REPLICAS_CONFIG, 1);
        for (TopicPartitionInfo partition : description.partitions()) {
            boolean hasLeader =
                    partition.leader() != null && !partition.leader().isEmpty();
            if (!hasLeader
                    || partition.isr().size()
                            < Math.min(inSync, partition.replicas().size())) {
                return new Status(
                        true,
                        topic + "-" + partition.partition()
                                + (hasLeader ? " has too few replicas in sync" : " has no leader"));
            }
        }
        return HEALTHY;
    }
}
