package org.kibitz.system;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import io.smallrye.config.ConfigMapping;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;
import kafka.server.KafkaConfig;
import org.kibitz.dashboard.api.ApiSettings;
import org.kibitz.dashboard.shell.DashboardSettings;
import org.kibitz.dashboard.shell.DatabaseSettings;
import org.kibitz.eval.shell.EvalSettings;
import org.kibitz.ingest.shell.FeedSettings;
import org.kibitz.ingest.shell.IngestSettings;
import org.kibitz.messaging.KafkaSettings;
import org.kibitz.messaging.disk.DiskSettings;
import org.kibitz.testing.Needs;

/** What the tests of the files in {@code deploy/} share. */
final class Deployed {
    static final List<String> SERVICES = List.of(
            "ingest-service",
            "feature-service",
            "eval-service",
            "timing-service",
            "rating-service",
            "dashboard-service");

    private Deployed() {}

    static Path file(String name) {
        return Needs.root().resolve("deploy").resolve(name);
    }

    static JsonNode yaml(String name) throws IOException {
        return documents(Files.readString(file(name))).get(0);
    }

    static List<JsonNode> documents(String yaml) throws IOException {
        return new YAMLMapper()
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(yaml)
                .readAll();
    }

    /** The output of a tool that must succeed. */
    static String run(Map<String, String> environment, String tool, Object... args) throws Exception {
        List<String> command = new ArrayList<>(List.of(Needs.program(tool).toString()));
        Arrays.stream(args).forEach(arg -> command.add(arg.toString()));
        return new Launched(command, environment, "").result();
    }

    /** The environment variables that set something of Kibitz's own. */
    static List<String> settings() {
        Stream<String> mapped = Stream.of(
                        KafkaSettings.class,
                        IngestSettings.class,
                        FeedSettings.class,
                        EvalSettings.class,
                        ApiSettings.class,
                        DatabaseSettings.class,
                        DiskSettings.class,
                        DashboardSettings.class)
                .flatMap(mapping -> Arrays.stream(mapping.getMethods())
                        .map(setting ->
                                mapping.getAnnotation(ConfigMapping.class).prefix() + "." + setting.getName()));
        return Stream.concat(mapped, Stream.of("kibitz.archive.retention"))
                .map(name -> name.replaceAll("\\.|(?=[A-Z])", "_").toUpperCase(Locale.ROOT))
                .toList();
    }

    /** Reads variables as Kafka's image does, and throws where the broker would refuse them. */
    static KafkaConfig broker(Map<String, String> environment) {
        Properties settings = new Properties();
        environment.forEach((name, value) -> {
            if (name.startsWith("KAFKA_") && !name.endsWith("_OPTS")) {
                settings.put(
                        name.substring("KAFKA_".length())
                                .toLowerCase(Locale.ROOT)
                                .replace('_', '.'),
                        value);
            }
        });
        for (String name : settings.stringPropertyNames()) {
            if (!KafkaConfig.configDef().names().contains(name)) {
                throw new IllegalArgumentException("Kafka has no setting " + name);
            }
        }
        return KafkaConfig.fromProps(settings, false);
    }
}
