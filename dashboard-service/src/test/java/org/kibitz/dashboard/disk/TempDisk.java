package org.kibitz.dashboard.disk;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Stream;

/** A disk in a folder of its own, which goes when it is closed. */
public final class TempDisk implements AutoCloseable {
    private final Path root;
    private int lives;
    private Disk disk;

    public TempDisk() {
        try {
            root = Files.createTempDirectory("kibitz-archive");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        disk = Disk.open(folder(), "test");
    }

    public Disk get() {
        return disk;
    }

    /** Goes on with what a process would leave that was killed now: the files, and nothing that was in memory. */
    public Disk kill() {
        Path before = folder();
        lives++;
        try (Stream<Path> files = Files.walk(before)) {
            for (Path file : files.toList()) {
                Files.copy(file, folder().resolve(before.relativize(file)));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        disk.close();
        disk = Disk.open(folder(), "test");
        return disk;
    }

    public void discard() {
        disk.discard();
        disk = Disk.open(folder(), "test");
    }

    /** The tables that have a row. */
    public Set<Table> tables() {
        Set<Table> used = EnumSet.noneOf(Table.class);
        for (Table table : Table.values()) {
            try (Rows rows = disk.rows(table.key())) {
                if (rows.first()) {
                    used.add(table);
                }
            }
        }
        return used;
    }

    @Override
    public void close() throws IOException {
        disk.close();
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }

    private Path folder() {
        return root.resolve("life" + lives);
    }
}
