package org.kibitz.dashboard.archive;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.kibitz.testing.TestPostgres;

/** An empty archive that is removed when it is closed. */
public final class TestDatabase implements AutoCloseable {
    public enum Engine {
        SQLITE,
        POSTGRES
    }

    private final TestPostgres postgres;
    private final Path folder;
    private final List<Database> opened = new ArrayList<>();

    public TestDatabase(Engine engine) {
        try {
            postgres = engine == Engine.POSTGRES ? TestPostgres.create() : null;

            folder = Files.createTempDirectory("kibitz-archive");
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
        open();
    }

    public Database get() {
        return opened.get(0);
    }

    /** Connects once more, as another instance would. */
    public Database open() {
        Database database = postgres == null
                ? Database.sqlite(folder.resolve("a name with ?&#%.db"))
                : Database.postgres(postgres.url(), postgres.user(), postgres.password());
        opened.add(database);
        return database;
    }

    public long count(String table) {
        return get().forRequests().read(sql -> sql.first("select count(*) from " + table, row -> row.getLong(1)));
    }

    /** All the bytes of SQLite's files, as text. */
    public String onDisk() throws Exception {
        StringBuilder all = new StringBuilder();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file :
                    files.filter(each -> !each.toString().endsWith("-shm")).toList()) {
                all.append(Files.readString(file, StandardCharsets.ISO_8859_1));
            }
        }
        return all.toString();
    }

    /** Those of the games' tables that have a row. */
    public List<String> tables() {
        return Stream.of("games", "game_terms", "game_events", "plies", "deep_results", "alerts")
                .filter(table -> count(table) > 0)
                .toList();
    }

    @Override
    public void close() throws Exception {
        opened.forEach(Database::close);
        if (postgres != null) {
            postgres.close();
        }
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
