package org.kibitz.system;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import org.kibitz.cli.server.EmbeddedBroker;
import org.kibitz.cli.server.Ports;
import org.kibitz.testing.Docker;
import org.testcontainers.kafka.KafkaContainer;

/** A real broker: a container where Docker runs, else the embedded one. */
record TestBroker(String address, Closeable broker) implements AutoCloseable {
    static TestBroker start(Path folder, Map<String, String> settings) throws IOException {
        if (Docker.runs()) {
            KafkaContainer container = new KafkaContainer(DockerBroker.IMAGE);
            settings.forEach((name, value) ->
                    container.withEnv("KAFKA_" + name.toUpperCase(Locale.ROOT).replace('.', '_'), value));
            container.start();
            return new TestBroker(container.getBootstrapServers(), container::stop);
        }
        EmbeddedBroker embedded = EmbeddedBroker.start(folder, Ports.free(), settings);
        return new TestBroker(embedded.address(), embedded);
    }

    @Override
    public void close() throws IOException {
        broker.close();
    }
}
