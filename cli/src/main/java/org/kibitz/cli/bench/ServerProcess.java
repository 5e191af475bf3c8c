package org.kibitz.cli.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.kafka.common.utils.Utils;
import org.kibitz.cli.Console;
import org.kibitz.events.Json;
import org.kibitz.events.Update;

/** A {@code kibitz run} in a process of its own, with this one's JVM options and a temporary folder. */
final class ServerProcess implements AutoCloseable {
    private static final Pattern KAFKA = Pattern.compile("Kafka at (\\S+:\\d+)");
    private static final int GAMES_PER_PUSH = 50;

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Path folder;
    private final Process process;
    private final Thread shutdownHook = new Thread(this::stop, "stop-instance");
    private final URI address;
    private final String kafka;
    private final Duration startUp;

    /** Returns once it is ready. */
    ServerProcess(String engine, String... settings) throws IOException {
        folder = Files.createTempDirectory("kibitz-bench-");
        Path log = folder.resolve("log");
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        // The review would spend idle engines on the games of earlier measurements.
        command.add("-Dkibitz.review.enabled=false");
        Arrays.stream(settings).map(setting -> "-D" + setting).forEach(command::add);
        command.addAll(List.of("-jar", System.getProperty("java.class.path"), "run", "--engine", engine));
        command.addAll(List.of("--port=0", "--kafka-port=0", "--data-dir=" + folder.resolve("data")));
        long began = System.nanoTime();
        process = new ProcessBuilder(command).redirectError(log.toFile()).start();
        Runtime.getRuntime().addShutdownHook(shutdownHook);
        // The JVM's options may make it print other lines first.
        Optional<String> line = process.inputReader(UTF_8)
                .lines()
                .filter(each -> each.startsWith("http://"))
                .findFirst();
        startUp = Duration.ofNanos(System.nanoTime() - began);
        String logged = Files.readString(log);
        Matcher broker = KAFKA.matcher(logged);
        if (line.isEmpty() || !broker.find()) {
            close();
            throw new IOException("The services did not start: " + logged.strip());
        }
        address = URI.create(line.get());
        kafka = broker.group(1);
    }

    String kafka() {
        return kafka;
    }

    Duration startUp() {
        return startUp;
    }

    void push(List<Update> updates) throws IOException, InterruptedException {
        send(HttpRequest.newBuilder(address.resolve("/api/updates"))
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofByteArray(Json.write(updates))));
    }

    void pushGames(List<Update> games) throws IOException, InterruptedException {
        for (int from = 0; from < games.size(); from += GAMES_PER_PUSH) {
            push(games.subList(from, Math.min(games.size(), from + GAMES_PER_PUSH)));
        }
    }

    InputStream open(String path) throws IOException, InterruptedException {
        return http.send(
                        HttpRequest.newBuilder(address.resolve(path)).build(),
                        HttpResponse.BodyHandlers.ofInputStream())
                .body();
    }

    /** A metric's values by one of its labels, added up where the other labels differ. */
    Map<String, Double> metric(String name, String label) throws IOException, InterruptedException {
        Matcher line = Pattern.compile("(?m)^" + name + "\\{[^}]*?" + label + "=\"([^\"]*)\"[^}]*} (\\S+)")
                .matcher(send(HttpRequest.newBuilder(address.resolve("/q/metrics"))));
        Map<String, Double> values = new TreeMap<>();
        while (line.find()) {
            values.merge(line.group(1), Double.parseDouble(line.group(2)), Double::sum);
        }
        return values;
    }

    double engineSeconds() {
        return process.descendants()
                        .mapToLong(engine -> engine.info()
                                .totalCpuDuration()
                                .map(Duration::toMillis)
                                .orElse(0L))
                        .sum()
                / 1e3;
    }

    /** Resident memory, without the engines. */
    long residentBytes() throws IOException {
        Path status = Path.of("/proc/" + process.pid() + "/status");
        String text = Files.exists(status)
                ? Files.readString(status)
                : "VmRSS: "
                        + new ProcessBuilder("ps", "-o", "rss=", "-p", String.valueOf(process.pid()))
                                .start()
                                .inputReader(UTF_8)
                                .readLine();
        Matcher resident = Pattern.compile("VmRSS:\\s*(\\d+)").matcher(text);
        if (!resident.find()) {
            throw new IOException("Cannot read the memory of process " + process.pid() + ".");
        }
        return Long.parseLong(resident.group(1)) << 10;
    }

    @Override
    public void close() {
        Runtime.getRuntime().removeShutdownHook(shutdownHook);
        stop();
    }

    private String send(HttpRequest.Builder request) throws IOException, InterruptedException {
        HttpResponse<String> answer = http.send(request.build(), HttpResponse.BodyHandlers.ofString());
        if (answer.statusCode() != 200) {
            throw new IOException("The services answered " + answer.statusCode() + ": " + answer.body());
        }
        return answer.body();
    }

    private void stop() {
        process.destroy();
        process.onExit().join();
        try {
            Utils.delete(folder.toFile());
        } catch (IOException e) {
            Console.say("kibitz: could not delete " + folder + ": " + e.getMessage());
        }
    }
}
