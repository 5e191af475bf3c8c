package org.kibitz.dashboard.disk;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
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
        int lastTry = lives + 100;
        do {
            if (++lives > lastTry) {
                throw new IllegalStateException("Cannot copy " + before + " as it is at one moment.");
            }
        } while (!copiedUnchanged(before, folder()));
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

    /** RocksDB compacts in the background, and a copy made meanwhile is no state that a kill could leave. */
    private static boolean copiedUnchanged(Path from, Path to) {
        try {
            Map<Path, Long> files = sizes(from);
            for (Path file : files.keySet()) {
                Files.copy(file, to.resolve(from.relativize(file)));
            }
            return files.equals(sizes(from));
        } catch (IOException | UncheckedIOException e) {
            if (e instanceof NoSuchFileException || e.getCause() instanceof NoSuchFileException) {
                return false;
            }
            throw new IllegalStateException("Cannot copy " + from, e);
        }
    }

    private static Map<Path, Long> sizes(Path folder) throws IOException {
        Map<Path, Long> sizes = new TreeMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.toList()) {
                sizes.put(file, Files.size(file));
            }
        }
        return sizes;
    }

    private Path folder() {
        return root.resolve("life" + lives);
    }
}
