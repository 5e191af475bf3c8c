package org.kibitz.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.metadata.storage.Formatter;
import org.apache.kafka.server.common.Feature;
import org.apache.kafka.server.common.MetadataVersion;
import org.kibitz.messaging.NativeCompression;
import org.kibitz.messaging.disk.DiskAuthorizer;

/** A real Kafka broker and its controller in this process. It has no authentication, so it listens on loopback only. */
public final class EmbeddedBroker implements Closeable {
    private static final int NODE = 1;
    private static final String CONTROLLER = "CONTROLLER";

    /** For topics that others make here. Kibitz's own carry their retention. */
    private static final Duration RETENTION = Duration.ofDays(30);

    private final KafkaRaftServer server;
    private final String address;

    private EmbeddedBroker(KafkaRaftServer server, String address) {
        this.server = server;
        this.address = address;
    }

    public static EmbeddedBroker start(Path log, int port) throws IOException {
        return start(log, port, Map.of());
    }

    /** @param changes broker settings that replace the usual ones; the clients' listener is called PLAINTEXT */
    public static EmbeddedBroker start(Path log, int port, Map<String, String> changes) throws IOException {
        String address = Ports.LOOPBACK + ":" + port;
        NativeCompression.load();
        try {
            if (!Files.exists(log.resolve("meta.properties"))) {
                format(log);
            }
            Properties settings = settings(log, address);
            settings.putAll(changes);
            KafkaRaftServer server = new KafkaRaftServer(KafkaConfig.fromProps(settings, false), Time.SYSTEM);
            server.startup();
            return new EmbeddedBroker(server, address);
        } catch (Exception e) {
            throw new IOException("The embedded broker could not start in " + log + ": " + e.getMessage(), e);
        }
    }

    public String address() {
        return address;
    }

    @Override
    public void close() {
        server.shutdown();
        server.awaitShutdown();
    }

    private static void format(Path log) throws Exception {
        new Formatter()
                .setPrintStream(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8))
                .setSupportedFeatures(Feature.PRODUCTION_FEATURES)
                .setReleaseVersion(MetadataVersion.latestProduction())
                .setNodeId(NODE)
                .setClusterId(Uuid.randomUuid().toString())
                .setControllerListenerName(CONTROLLER)
                .setDirectories(List.of(log.toString()))
                .setMetadataLogDirectory(log.toString())
                .run();
    }

    private static Properties settings(Path log, String address) throws IOException {
        String controller = Ports.LOOPBACK + ":" + Ports.free();
        Properties settings = new Properties();
        settings.put("process.roles", "broker,controller");
        settings.put("node.id", String.valueOf(NODE));
        settings.put("controller.quorum.voters", NODE + "@" + controller);
        settings.put("controller.listener.names", CONTROLLER);
        settings.put("listeners", "PLAINTEXT://" + address + "," + CONTROLLER + "://" + controller);
        settings.put("advertised.listeners", "PLAINTEXT://" + address);
        settings.put("log.dirs", log.toString());
        settings.put("log.retention.ms", String.valueOf(RETENTION.toMillis()));
        settings.put("authorizer.class.name", DiskAuthorizer.class.getName());
        settings.put("auto.create.topics.enable", "false");
        // One node: no replicas, and no peer to hand partitions to or to wait for.
        settings.put("offsets.topic.replication.factor", "1");
        settings.put("offsets.topic.num.partitions", "1");
        settings.put("transaction.state.log.replication.factor", "1");
        settings.put("transaction.state.log.min.isr", "1");
        settings.put("transaction.state.log.num.partitions", "1");
        settings.put("controlled.shutdown.enable", "false");
        settings.put("group.initial.rebalance.delay.ms", "0");
        settings.put("broker.heartbeat.interval.ms", "500");
        // A restarted broker is refused until its last session has run out, by default for 9 s.
        settings.put("broker.session.timeout.ms", "3000");
        // By default, a folder unused for a week would forget how far each service had read.
        settings.put("offsets.retention.minutes", String.valueOf(Integer.MAX_VALUE));
        // Sized to share a small machine with the engines.
        settings.put("num.network.threads", "1");
        settings.put("num.io.threads", "2");
        settings.put("background.threads", "2");
        settings.put("group.coordinator.threads", "1");
        settings.put("log.cleaner.dedupe.buffer.size", String.valueOf(16 << 20));
        limitDiskUse(settings);
        return settings;
    }

    /** Only whole segments are deleted or compacted, and after a crash the open ones are all read through. */
    private static void limitDiskUse(Properties settings) {
        String small = String.valueOf(8 << 20);
        settings.put("log.segment.bytes", String.valueOf(64 << 20));
        settings.put("offsets.topic.segment.bytes", small);
        settings.put("transaction.state.log.segment.bytes", small);
        settings.put("metadata.log.segment.bytes", small);
        settings.put("metadata.max.retention.bytes", small);
        // Each open segment maps two indexes at their full size, by default 10 MB. This is twice what one can need.
        settings.put("log.index.size.max.bytes", String.valueOf(512 << 10));
        settings.put("log.retention.check.interval.ms", "5000");
        settings.put("log.segment.delete.delay.ms", "5000");
        // An idle controller would write, and sync, a record twice a second for followers that it does not have.
        settings.put("metadata.max.idle.interval.ms", "0");
    }
}
