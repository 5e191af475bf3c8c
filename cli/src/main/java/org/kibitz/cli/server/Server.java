package org.kibitz.cli.server;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.kibitz.cli.Console;

/** The broker and all services in this process. It stops them in order on closing, and on Ctrl-C. */
public final class Server implements Closeable {
    static final String KAFKA_ADDRESS = "kafka.bootstrap.servers";

    private static final String PARTITIONS = "kibitz.kafka.partitions";
    private static final int MOST_PARTITIONS = 4;

    /** Past this, the process ends anyway: Kafka recovers its log, and the stages their state, as after a crash. */
    private static final Duration STOP_TIMEOUT = Duration.ofSeconds(7);

    private final Deque<Closeable> parts = new ArrayDeque<>();
    private final Services services;
    private final URI address;
    private final String kafka;

    /** Returns once the broker is up and the services are starting. */
    public Server(ServerPlan plan) throws IOException, InterruptedException {
        int port = Ports.claim(plan.host(), plan.port(), "--port");
        int kafkaPort = plan.kafka() == null ? Ports.claim(Ports.LOOPBACK, plan.kafkaPort(), "--kafka-port") : 0;
        if (port == kafkaPort) {
            throw new IllegalArgumentException("--port and --kafka-port are both " + port + ". Change one.");
        }
        Map<String, String> settings = new HashMap<>(plan.settings());
        if (plan.kafka() == null) {
            // The topics are ours alone, and credentials in the environment are meant for some other cluster.
            settings.put("kibitz.kafka.alter-topics", "true");
            settings.put("kafka.security.protocol", "PLAINTEXT");
            if (!new OutsideBroker(settings).isChosen(PARTITIONS)) {
                // A partition costs the broker CPU, and is of use only to another thread.
                int pairs = Runtime.getRuntime().availableProcessors() / 2;
                settings.put(PARTITIONS, String.valueOf(Math.max(1, Math.min(MOST_PARTITIONS, pairs))));
            }
        } else {
            settings.put(KAFKA_ADDRESS, plan.kafka());
            // The services will give the same warnings.
            new OutsideBroker(settings).setUpTopics(warning -> {});
        }
        address = address(plan.host(), port);
        Runtime.getRuntime().addShutdownHook(new Thread(this::stopInTime, "stop"));
        synchronized (parts) {
            DataFolder folder = own(plan.dataDir() == null ? DataFolder.temporary() : DataFolder.open(plan.dataDir()));
            folder.retention(new OutsideBroker(settings).chosenRetention())
                    .ifPresent(time -> settings.put(RetentionOption.SETTING, time.toString()));
            Console.say(plan.kafka() == null ? "Starting Kafka and the services..." : "Starting the services...");
            kafka = plan.kafka() == null
                    ? own(EmbeddedBroker.start(folder.brokerLog(), kafkaPort)).address()
                    : plan.kafka();
            settings.put("quarkus.http.host", plan.host());
            settings.put("quarkus.http.port", String.valueOf(port));
            settings.put(KAFKA_ADDRESS, kafka);
            settings.put("kibitz.kafka.state-dir", folder.state().toString());
            services = own(new Services(settings));
        }
    }

    /** The dashboard's address. */
    public URI address() {
        return address;
    }

    public String kafka() {
        return kafka;
    }

    /** False if the server was stopped before it was ready. */
    public boolean awaitReady() throws IOException, InterruptedException {
        return services.awaitReady(address);
    }

    public void awaitStop() throws IOException, InterruptedException {
        services.awaitEnd();
    }

    @Override
    public void close() throws IOException {
        synchronized (parts) {
            while (!parts.isEmpty()) {
                parts.pop().close();
            }
        }
    }

    private <T extends Closeable> T own(T part) {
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
