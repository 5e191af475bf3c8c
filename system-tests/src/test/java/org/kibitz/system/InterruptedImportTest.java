package org.kibitz.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.dashboard.archive.ArchiveException;
import org.kibitz.dashboard.archive.Database;
import org.kibitz.dashboard.archive.release.RocksArchiveImporter;
import org.kibitz.dashboard.rules.VisibilityRules;
import org.kibitz.testing.TestPostgres;

/** The import of an archive that the release wrote. */
@Tag("long")
class InterruptedImportTest {
    private static final List<String> TABLES = List.of(
            "games where not erased",
            "games where erased",
            "game_terms",
            "game_events",
            "plies",
            "deep_results",
            "alerts",
            "players",
            "kafka_offsets");

    @Test
    void anImportThatFailsOrIsRepeatedEndsAsACleanOneDoesOnEitherDatabase(@TempDir Path folder) throws Exception {
        try (TestPostgres server = TestPostgres.create();
                Database postgres = Database.postgres(server.url(), server.user(), server.password());
                Database clean = Database.sqlite(folder.resolve("clean.db"))) {
            importInto(clean, unpack(folder.resolve("first")));
            assertThat(counts(clean)).allMatch(count -> count > 0);

            Path archive = unpack(folder.resolve("second"));
            postgres.write(sql -> sql.update("alter table kafka_offsets rename to away"));
            assertThatThrownBy(() -> importInto(postgres, archive)).isInstanceOf(ArchiveException.class);
            postgres.write(sql -> sql.update("alter table away rename to kafka_offsets"));
            importInto(postgres, archive);
            assertThat(archive.getParent()).isDirectoryNotContaining("glob:**/kibitz.archive*");
            importInto(postgres, unpack(folder.resolve("another replica")));
            assertThat(counts(postgres)).isEqualTo(counts(clean));
        }
    }

    private static void importInto(Database database, Path archive) {
        new RocksArchiveImporter(database, new VisibilityRules(), () -> {}).importOnce(archive);
    }

    private static Path unpack(Path folder) throws Exception {
        Deployed.run(Map.of(), "tar", "-xzf", ReleaseFolder.KEPT, "-C", Files.createDirectories(folder));
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.endsWith("kibitz.archive"))
                    .findAny()
                    .orElseThrow();
        }
    }

    private static List<Long> counts(Database database) {
        return TABLES.stream()
                .map(table -> database.forRequests()
                        .read(sql -> sql.first("select count(*) from " + table, row -> row.getLong(1))))
                .toList();
    }
}
