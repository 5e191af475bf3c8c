package org.kibitz.dashboard.shell;

import static java.util.Objects.requireNonNull;

import jakarta.enterprise.inject.Disposes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.eclipse.microprofile.config.Config;
import org.eclipse.microprofile.config.ConfigValue;
import org.kibitz.dashboard.archive.ArchiveWriter;
import org.kibitz.dashboard.archive.Database;
import org.kibitz.dashboard.archive.release.RocksArchiveImporter;
import org.kibitz.dashboard.rules.VisibilityRules;
import org.kibitz.messaging.Cluster;
import org.kibitz.messaging.KafkaSettings;
import org.kibitz.messaging.Retention;
import org.kibitz.messaging.disk.DiskGuard;

/** Opens the database, and works out its place and its retention from the settings. */
@Singleton
class ArchiveSetup {
    static final Duration FOREVER = Duration.ofDays(365_000);

    private static final System.Logger LOG = System.getLogger(ArchiveSetup.class.getName());

    @Produces
    @Singleton
    Database database(
            DatabaseSettings settings,
            KafkaSettings kafka,
            Cluster cluster,
            Config config,
            ArchivedPartitions partitions,
            DiskGuard disk) {
        Database database;
        if (settings.url().isPresent()) {
            database = Database.postgres(
                    settings.url().get(),
                    settings.user().orElse(null),
                    settings.password().orElse(null));
        } else {
            // The state's default is the temporary folder, which is no place for games.
            Path folder = isSet(config, "kibitz.kafka.state-dir")
                    ? kafka.stateDir()
                    : Path.of(System.getProperty("user.home"), ".local/share/kibitz/dashboard");
            Path file = settings.file()
                    .orElse(folder.resolve(kafka.prefix() + ".db"))
                    .toAbsolutePath();
            database = Database.sqlite(file);
            disk.watch(requireNonNull(file.getParent()));
            LOG.log(System.Logger.Level.INFO, "The archive is in " + file);
        }
        new RocksArchiveImporter(database, new VisibilityRules(), () -> awaitRoom(disk))
                .importOnce(kafka.stateDir().resolve(cluster.id()).resolve(kafka.prefix() + ".archive"));
        if (new ArchiveWriter(database, new VisibilityRules()).forgetOffsetsPast(partitions::ends)) {
            LOG.log(
                    System.Logger.Level.WARNING,
                    "Kafka has lost records that the archive holds. Its topics are read again.");
        }
        return database;
    }

    void close(@Disposes Database database) {
        database.close();
    }

    /** Whoever has set only the topics' retention did so to have games deleted, which was its meaning. */
    static Duration retention(Config config) {
        String name = isSet(config, "kibitz.archive.retention") ? "kibitz.archive.retention" : "kibitz.kafka.retention";
        String text = isSet(config, name) ? config.getValue(name, String.class).strip() : "forever";
        try {
            return text.equalsIgnoreCase("forever") ? FOREVER : Retention.parse(text);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(name + ": " + e.getMessage() + "; the archive's can also be forever", e);
        }
    }

    static void awaitRoom(DiskGuard disk) {
        while (disk.isFull() && !Thread.currentThread().isInterrupted()) {
            LockSupport.parkNanos(Duration.ofSeconds(1).toNanos());
            disk.check();
        }
    }

    /** A default has a source too, with an ordinal below zero. */
    private static boolean isSet(Config config, String name) {
        ConfigValue value = config.getConfigValue(name);
        return value.getValue() != null && !value.getValue().isEmpty() && value.getSourceOrdinal() > 0;
    }
}
