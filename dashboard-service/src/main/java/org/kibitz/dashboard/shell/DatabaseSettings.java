package org.kibitz.dashboard.shell;

import io.smallrye.config.ConfigMapping;
import java.nio.file.Path;
import java.util.Optional;

/** Where the archive is kept. */
@ConfigMapping(prefix = "kibitz.database")
public interface DatabaseSettings {
    /** A PostgreSQL database, as {@code jdbc:postgresql://HOST:5432/DATABASE}. Without it the archive is in SQLite. */
    Optional<String> url();

    Optional<String> user();

    Optional<String> password();

    /** SQLite's file. By default it is in {@code kibitz.kafka.state-dir} if that is set, and else under the home folder. */
    Optional<Path> file();
}
