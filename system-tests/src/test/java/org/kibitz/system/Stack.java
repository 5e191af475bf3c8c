package org.kibitz.system;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import org.kibitz.events.Json;
import org.kibitz.testing.Docker;
import org.kibitz.testing.Needs;
import org.yaml.snakeyaml.Yaml;

/**
 * The broker and the six services as processes, with the environments of {@code docker-compose.yml}. Only addresses,
 * folders and the engine's path are replaced. Where Docker runs, the broker is a container.
 */
final class Stack implements AutoCloseable {
    static final String KAFKA = "kafka";

    /** Ends the name of a service's second instance. */
    static final String SECOND = "/second";

    private final Path folder;
    private final JsonNode compose;
    private final Map<String, String> given;
    private final Map<String, String> overrides;
    private final Map<String, Integer> ports = new HashMap<>();
    private final Map<String, Launched> running = new LinkedHashMap<>();
    private final DockerBroker container;

    /**
     * @param given what a user would set in the shell, for the settings that Compose takes from there
     * @param overrides what a user would add to every service in an override file
     */
    Stack(Path folder, Map<String, String> given, Map<String, String> overrides) throws Exception {
        this.overrides = overrides;
        this.folder = folder;
        this.given = given;
        // Unlike Jackson's reader, SnakeYAML resolves the file's anchors.
        Object yaml = new Yaml().load(Files.readString(Needs.root().resolve("docker-compose.yml")));
        compose = Json.mapper().valueToTree(yaml);
        container = Docker.runs() ? new DockerBroker(port("kafka:9092"), brokerSettings()) : null;
    }

    /** Compose's settings of the broker, without its addresses. */
    private Map<String, String> brokerSettings() {
        Map<String, String> settings = new HashMap<>();
        for (var variable : compose.at("/services/kafka/environment").properties()) {
            if (variable.getKey().matches("KAFKA_(?!.*(LISTENER|VOTERS|OPTS)).*")) {
                String name = variable.getKey().substring("KAFKA_".length());
                settings.put(
                        name.toLowerCase(Locale.ROOT).replace('_', '.'),
                        variable.getValue().asText());
            }
        }
        return settings;
    }

    void start(String name) throws IOException {
        if (name.equals(KAFKA) && container != null) {
            container.start();
            return;
        }
        List<String> command = new ArrayList<>(Launched.java());
        command.addAll(
                name.equals(KAFKA)
                        ? List.of(
                                "-Djava.util.logging.manager=java.util.logging.LogManager",
                                "-cp",
                                System.getProperty("java.class.path"),
                                BrokerProcess.class.getName())
                        : List.of("-jar", Launched.jar(serviceOf(name))));
        running.put(name, new Launched(command, environment(name), ""));
    }

    /** SIGKILL. */
    void kill(String name) {
        if (name.equals(KAFKA) && container != null) {
            container.kill();
        } else {
            running.remove(name).close();
        }
    }

    /** SIGTERM. */
    void stop(String name) throws Exception {
        try (Launched stopping = running.remove(name)) {
            stopping.process().destroy();
            stopping.status();
        }
    }

    /** The engines of the quick tier, which are started before any deep one. */
    List<ProcessHandle> engines() {
        return running.get("eval-service")
                .process()
                .children()
                .sorted(Comparator.comparing(
                        engine -> engine.info().startInstant().orElseThrow()))
                .limit(2)
                .toList();
    }

    Api api(String name) {
        return new Api(URI.create("http://127.0.0.1:" + port(name + ":8080")));
    }

    /** Where Compose publishes the broker on the host. */
    String kafka() {
        return "127.0.0.1:" + port("kafka:9092");
    }

    void awaitReady() {
        running.keySet().stream()
                .filter(name -> !name.equals(KAFKA))
                .forEach(name -> api(name).awaitReady());
    }

    /** The sum of the series whose names match. */
    double metric(String name, String series) throws Exception {
        return Pattern.compile("(?m)^(?:" + series + ")(?:\\{.*})? (\\S+)$")
                .matcher(api(name).get("/q/metrics").body())
                .results()
                .mapToDouble(line -> Double.parseDouble(line.group(1)))
                .sum();
    }

    @Override
    public void close() {
        running.values().forEach(Launched::close);
        if (container != null) {
            container.close();
        }
    }

    private Map<String, String> environment(String name) {
        Map<String, String> environment = new HashMap<>(Map.of("OPT_OUT_TRACKING", "true"));
        for (var setting :
                compose.at("/services/" + serviceOf(name) + "/environment").properties()) {
            if (given.containsKey(setting.getKey())) {
                environment.put(setting.getKey(), given.get(setting.getKey()));
            } else if (!setting.getValue().isNull()) {
                environment.put(setting.getKey(), local(name, setting.getValue().asText()));
            }
        }
        environment.computeIfPresent("QUARKUS_HTTP_PORT", (key, port) -> String.valueOf(port(name + ":" + port)));
        environment.computeIfPresent(
                "KIBITZ_EVAL_ENGINE", (key, path) -> Needs.stockfish().toString());
        environment.computeIfPresent("KAFKA_BOOTSTRAP_SERVERS", (key, address) -> kafka());
        // Without a URL, the dashboard service uses SQLite.
        environment.keySet().removeIf(key -> key.matches("KIBITZ_DATABASE_(URL|USER|PASSWORD)"));
        environment.putAll(overrides);
        return environment;
    }

    private String local(String name, String value) {
        return Pattern.compile("([a-z-]*|127\\.0\\.0\\.1):(\\d{4,5})")
                .matcher(value)
                .replaceAll(address -> "127.0.0.1:"
                        + port((address.group(1).endsWith("-service") ? address.group(1) : KAFKA) + ":"
                                + address.group(2)))
                .replace("0.0.0.0", "127.0.0.1")
                .replace("/var/lib", folder.resolve(name).toString());
    }

    /** Below the range from which the system lends ports, so that none is taken while its process is down. */
    private int port(String address) {
        return ports.computeIfAbsent(
                address,
                absent -> new Random()
                        .ints(20_000, 32_000)
                        .filter(port -> !ports.containsValue(port) && isFree(port))
                        .findFirst()
                        .orElseThrow());
    }

    private static boolean isFree(int port) {
        try (ServerSocket socket = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            return socket.isBound();
        } catch (IOException e) {
            return false;
        }
    }

    private static String serviceOf(String name) {
        return name.replace(SECOND, "");
    }
}
