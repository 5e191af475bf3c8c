package org.kibitz.system;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.testcontainers.containers.GenericContainer;
import org.testcontainers.containers.wait.strategy.Wait;
import org.testcontainers.utility.MountableFile;

/** Kafka in a container that can be killed and started again, with its data and its port on loopback unchanged. */
final class DockerBroker implements AutoCloseable {
    static final String IMAGE = "apache/kafka:4.1.2";

    private final GenericContainer<?> container = new GenericContainer<>(IMAGE);

    /**
     * @param settings by Kafka's own names; the clients' listener is named {@code PLAINTEXT}
     * @param files copied to the same paths in the container
     */
    DockerBroker(int port, Map<String, String> settings, Path... files) {
        Map.of(
                        "node.id", "1",
                        "process.roles", "broker,controller",
                        "controller.quorum.voters", "1@127.0.0.1:9093",
                        "controller.listener.names", "CONTROLLER",
                        "listeners", "PLAINTEXT://:" + port + ",CONTROLLER://127.0.0.1:9093",
                        "advertised.listeners", "PLAINTEXT://127.0.0.1:" + port,
                        "listener.security.protocol.map", "PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT",
                        "offsets.topic.replication.factor", "1",
                        "transaction.state.log.replication.factor", "1",
                        "transaction.state.log.min.isr", "1")
                .forEach(this::set);
        settings.forEach(this::set);
        for (Path file : files) {
            container.withCopyFileToContainer(MountableFile.forHostPath(file, 0644), file.toString());
        }
        container.setPortBindings(List.of("127.0.0.1:" + port + ":" + port));
        container.waitingFor(Wait.forLogMessage(".*Kafka Server started.*", 1));
    }

    private void set(String name, String value) {
        container.withEnv("KAFKA_" + name.toUpperCase(Locale.ROOT).replace('.', '_'), value);
    }

    /** Only the first start waits until the broker is ready. */
    void start() {
        if (container.getContainerId() == null) {
            container.start();
        } else {
            container
                    .getDockerClient()
                    .startContainerCmd(container.getContainerId())
                    .exec();
        }
    }

    /** SIGKILL. */
    void kill() {
        container.getDockerClient().killContainerCmd(container.getContainerId()).exec();
    }

    @Override
    public void close() {
        container.stop();
    }
}
