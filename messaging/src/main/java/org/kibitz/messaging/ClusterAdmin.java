package org.kibitz.messaging;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.DescribeClusterOptions;
import org.apache.kafka.common.KafkaException;

/** An admin client of a cluster that has answered it. Whatever fails here is a {@link ClusterException}. */
public final class ClusterAdmin implements AutoCloseable {
    private final String address;
    private final Admin admin;
    private final String id;

    public ClusterAdmin(Map<String, Object> clientSettings, Duration patience) {
        address = String.valueOf(clientSettings.get(ClientSettings.ADDRESS));
        try {
            admin = Admin.create(clientSettings);
        } catch (KafkaException e) {
            throw ClusterException.of(address, e);
        }
        try {
            id = await(admin.describeCluster(new DescribeClusterOptions().timeoutMs((int) patience.toMillis()))
                    .clusterId());
        } catch (ClusterException e) {
            admin.close(Duration.ZERO);
            throw e;
        }
    }

    String id() {
        return id;
    }

    Admin admin() {
        return admin;
    }

    <T> T await(Future<T> answer) {
        try {
            return attempt(answer);
        } catch (ExecutionException e) {
            throw failure(e);
        }
    }

    /** For a caller that expects some failures. */
    <T> T attempt(Future<T> answer) throws ExecutionException {
        try {
            return answer.get();
        } catch (InterruptedException e) {
            throw stopped();
        }
    }

    ClusterException failure(Throwable error) {
        return ClusterException.of(address, error);
    }

    static ClusterException stopped() {
        Thread.currentThread().interrupt();
        return new ClusterException("Stopped while waiting for Kafka.");
    }

    @Override
    public void close() {
        admin.close(Duration.ZERO);
    }
}
