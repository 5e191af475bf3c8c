package org.kibitz.cli.server;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.kibitz.cli.AnalysisOptions;
import org.kibitz.cli.EncodingOption;
import org.kibitz.dashboard.shell.MinDelay;
import org.kibitz.ingest.SourceSpec;
import org.kibitz.ingest.Speed;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What {@code run} and {@code demo} share, as a Picocli mixin. */
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class ServerOptions {
    @Option(names = "--host", paramLabel = "HOST", description = "The address for HTTP (default: ${DEFAULT-VALUE}).")
    String host = Ports.LOOPBACK;

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The port for HTTP; 0 takes any (default: ${DEFAULT-VALUE}).")
    int port = 8080;

    @Option(
            names = "--kafka-port",
            paramLabel = "N",
            description = "The embedded broker's port; 0 takes any (default: ${DEFAULT-VALUE}).")
    int kafkaPort = 9092;

    @Mixin
    KafkaOptions kafka;

    @Mixin
    RetentionOption retention;

    @Option(
            names = "--archive-retention",
            paramLabel = "TIME|forever",
            description =
                    "How long the database keeps a game (default: the data folder's last, else a --retention that was given, else forever).")
    @Nullable
    String archiveRetention;

    @Option(
            names = "--database",
            paramLabel = "URL",
            description =
                    "Use PostgreSQL, not SQLite: jdbc:postgresql://HOST/NAME. Set KIBITZ_DATABASE_USER and _PASSWORD.")
    @Nullable
    String database;

    @Option(
            names = "--data-dir",
            paramLabel = "DIR",
            description =
                    "The folder for the database, the broker's log and the services' state (default: Kibitz's in your data folder; for the demo, a temporary one).")
    @Nullable
    Path dataDir;

    @Option(
            names = "--speed",
            paramLabel = "N|max",
            description = "Replay a file at N times the pace of its clocks (default: ${DEFAULT-VALUE}).")
    String speed = "1";

    @Option(
            names = "--min-delay",
            paramLabel = "TIME",
            description =
                    "Show every game at least this late, such as 15m or 90s. Only the operator's token bypasses it (default: none).")
    @Nullable
    String minDelay;

    @Mixin
    EncodingOption encoding;

    @Mixin
    AnalysisOptions analysis;

    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    /**
     * Runs the services until the process is stopped.
     *
     * @param defaultFolder null for a temporary one
     */
    void serve(List<String> sources, @Nullable Path defaultFolder) throws IOException, InterruptedException {
        try {
            Speed.parse(speed);
        } catch (IllegalArgumentException e) {
            throw new ParameterException(command.commandLine(), "--speed: " + e.getMessage(), e);
        }
        sources.forEach(SourceSpec::parse);
        Map<String, String> settings = analysis.settings();
        settings.putAll(kafka.settings());
        settings.putAll(retention.settings());
        settings.put("kibitz.ingest.speed", speed);
        if (minDelay != null) {
            settings.put("kibitz.dashboard.min-delay", checkedDelay(minDelay));
        }
        Charset charset = encoding.charset();
        if (charset != null) {
            settings.put("kibitz.ingest.encoding", charset.name());
        }
        for (int i = 0; i < sources.size(); i++) {
            settings.put("kibitz.ingest.sources[" + i + "]", sources.get(i));
        }
        Path folder = dataDir == null ? defaultFolder : dataDir;
        if (archiveRetention != null) {
            settings.put(Server.ARCHIVE_RETENTION, archiveRetention);
        }
        if (database != null || folder == null) {
            // The demo's games must not reach a database that the environment names for real ones.
            settings.put("kibitz.database.url", database == null ? "" : database);
        }
        try (Server server = new Server(this, folder, settings)) {
            server.serve();
        }
    }

    private String checkedDelay(String text) {
        try {
            return new MinDelay().convert(text).toString();
        } catch (IllegalArgumentException e) {
            throw new ParameterException(command.commandLine(), "--min-delay: " + e.getMessage(), e);
        }
    }
}
