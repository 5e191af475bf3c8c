package org.kibitz.cli.server;

import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.admin.DescribeClusterOptions;
import org.apache.kafka.common.KafkaException;

/** The cluster named by {@code --kafka}. */
final class OutsideBroker {
    private static final int TIMEOUT_MS = 8_000;

    private OutsideBroker() {}

    /** Fails with one clear line, where the services would wait a minute and then print a stack trace. */
    static void check(String address) throws IOException, InterruptedException {
        Admin admin;
        try {
            admin = Admin.create(Map.of(AdminClientConfig.BOOTSTRAP_SERVERS_CONFIG, address));
        } catch (KafkaException e) {
            throw new IOException(
                    "Cannot reach Kafka at " + address + ": --kafka takes HOST:PORT with a known host.", e);
        }
        try {
            admin.describeCluster(new DescribeClusterOptions().timeoutMs(TIMEOUT_MS))
                    .clusterId()
                    .get();
        } catch (ExecutionException e) {
            throw new IOException(
                    "Cannot reach Kafka at " + address + ". Start it, or leave out --kafka to use the embedded broker.",
                    e);
        } finally {
            admin.close(Duration.ZERO);
        }
    }
}
