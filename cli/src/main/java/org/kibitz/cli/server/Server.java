package org.kibitz.cli.server;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.kibitz.cli.Console;
import org.kibitz.messaging.Retention;
import org.kibitz.messaging.disk.DiskSpace;

/** The broker and all services in this process. It stops them in order on closing, and on Ctrl-C. */
final class Server implements Closeable {
    static final String KAFKA_ADDRESS = "kafka.bootstrap.servers";
    static final String ARCHIVE_RETENTION = "kibitz.archive.retention";

    private static final String DATABASE_FILE = "kibitz.database.file";
    private static final String PARTITIONS = "kibitz.kafka.partitions";
    private static final int MAX_PARTITIONS = 4;

    /** Past this, the process ends anyway: Kafka recovers its log, and the stages their state, as after a crash. */
    private static final Duration STOP_TIMEOUT = Duration.ofSeconds(7);

    private final Deque<Closeable> parts = new ArrayDeque<>();
    private final String approvalKey = HexFormat.of().toHexDigits(new SecureRandom().nextLong());
    private final Services services;
    private final URI address;
    private final String kafka;

    /** Returns once the broker is up and the services are starting. A null {@code dataDir} means a temporary one. */
    Server(ServerOptions options, @Nullable Path dataDir, Map<String, String> settings) throws IOException {
        String external = options.kafka.externalAddress();
        int port = Ports.requireFree(options.host, options.port, "--port");
        int kafkaPort = external == null ? Ports.requireFree(Ports.LOOPBACK, options.kafkaPort, "--kafka-port") : 0;
        if (port == kafkaPort) {
            throw new IllegalArgumentException("--port and --kafka-port are both " + port + ". Change one.");
        }
        if (external == null) {
            // The topics are ours alone, and credentials in the environment are meant for some other cluster.
            settings.put("kibitz.kafka.alter-topics", "true");
            settings.put("kafka.security.protocol", "PLAINTEXT");
            // A partition costs the broker CPU, and is of use only to another thread.
            int partitions =
                    Math.max(1, Math.min(MAX_PARTITIONS, Runtime.getRuntime().availableProcessors() / 2));
            if (new ExternalCluster(settings).chosen(PARTITIONS, text -> text).isEmpty()) {
                settings.put(PARTITIONS, String.valueOf(partitions));
            }
        } else {
            settings.put(KAFKA_ADDRESS, external);
            // The services will give the same warnings.
            new ExternalCluster(settings).setUpTopics(warning -> {});
        }
        ExternalCluster given = new ExternalCluster(settings);
        DiskSpace.of(dataDir == null ? Path.of(System.getProperty("java.io.tmpdir")) : dataDir)
                .checkRoomToStart(given.chosen("kibitz.disk.min-free", DiskSpace::parse));
        Optional<String> retention = given.chosen(RetentionOption.SETTING, Server::checkedRetention);
        Optional<String> archiveRetention = given.chosen(ARCHIVE_RETENTION, Server::checkedArchiveRetention);
        address = address(options.host, port);
        Runtime.getRuntime().addShutdownHook(new Thread(this::stopInTime, "stop"));
        synchronized (parts) {
            DataFolder folder = closeLater(dataDir == null ? DataFolder.temporary() : DataFolder.open(dataDir));
            folder.remember("retention", retention)
                    .ifPresent(time -> settings.put(RetentionOption.SETTING, checkedRetention(time)));
            folder.remember("archive-retention", archiveRetention)
                    .ifPresent(time -> settings.put(ARCHIVE_RETENTION, checkedArchiveRetention(time)));
            Console.say(external == null ? "Starting Kafka and the services..." : "Starting the services...");
            kafka = external == null
                    ? closeLater(EmbeddedBroker.start(folder.resolve("kafka"), kafkaPort))
                            .address()
                    : external;
            settings.put("quarkus.http.host", options.host);
            settings.put("quarkus.http.port", String.valueOf(port));
            settings.put(KAFKA_ADDRESS, kafka);
            settings.put("kibitz.kafka.state-dir", folder.resolve("state").toString());
            Path sqlite = folder.resolve(
                    given.chosen("kibitz.kafka.prefix", text -> text).orElse("kibitz") + ".db");
            settings.put(
                    DATABASE_FILE,
                    given.chosen(DATABASE_FILE, Path::of).orElse(sqlite).toString());
            settings.put("kibitz.feeds.approval-key", approvalKey);
            settings.put(
                    "kibitz.feeds.approvals-file",
                    folder.resolve("approved-sources").toString());
            services = closeLater(new Services(settings));
        }
    }

    /** Prints the dashboard's address once the services are ready, and returns when they have stopped. */
    void serve() throws IOException, InterruptedException {
        if (services.awaitReady(address)) {
            Console.say("To add a folder or an address under Operations, use the approval key " + approvalKey);
            Console.say("Kibitz is ready, with Kafka at " + kafka + ". Ctrl-C stops it. The dashboard is at");
            Console.results().append(address + "\n").flush();
            services.awaitEnd();
        }
    }

    @Override
    public void close() throws IOException {
        synchronized (parts) {
            while (!parts.isEmpty()) {
                parts.pop().close();
            }
        }
    }

    private static String checkedRetention(String text) {
        return Retention.text(Retention.parse(text));
    }

    private static String checkedArchiveRetention(String text) {
        return text.equals("forever") ? text : checkedRetention(text);
    }

    private <T extends Closeable> T closeLater(T part) {
        parts.push(part);
        return part;
    }

    private void stopInTime() {
        Thread stopping = new Thread(() -> {
            try {
                close();
            } catch (IOException e) {
                Console.say("kibitz: could not stop cleanly: " + e.getMessage());
            }
        });
        stopping.start();
        try {
            stopping.join(STOP_TIMEOUT.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    }

    private static URI address(String host, int port) throws IOException {
        String reachable = InetAddress.getByName(host).isAnyLocalAddress() ? Ports.LOOPBACK : host;
        boolean bareIpv6 = reachable.contains(":") && !reachable.startsWith("[");
        return URI.create("http://" + (bareIpv6 ? "[" + reachable + "]" : reachable) + ":" + port + "/");
    }
}
