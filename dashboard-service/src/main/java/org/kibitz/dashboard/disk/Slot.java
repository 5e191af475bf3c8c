package org.kibitz.dashboard.disk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** A numbered folder that one instance holds for as long as it lives. Another on the machine takes the next number. */
final class Slot implements AutoCloseable {
    static final int FORMAT = 1;

    private final Path folder;
    private final FileChannel lock;

    private Slot(Path folder, FileChannel lock) {
        this.folder = folder;
        this.lock = lock;
    }

    static Slot claim(Path parent) throws IOException {
        for (int number = 0; ; number++) {
            Path folder = Files.createDirectories(parent.resolve(String.valueOf(number)));
            FileChannel lock = FileChannel.open(folder.resolve("lock"), CREATE, WRITE);
            if (take(lock)) {
                return new Slot(folder, lock);
            }
            lock.close();
        }
    }

    Path data() {
        return folder.resolve("data");
    }

    /**
     * Empties the folder unless it was filled in this format and from this origin.
     *
     * @throws IllegalStateException if a later release wrote it
     */
    void prepare(String origin) throws IOException {
        String format = read("format");
        if (format.matches("[0-9]{1,9}") && Integer.parseInt(format) > FORMAT) {
            throw new IllegalStateException("The archive in " + folder + " has format version " + format
                    + ", and this Kibitz reads version " + FORMAT
                    + ". Use a later release, or delete that folder to have it rebuilt from Kafka.");
        }
        if (!format.equals(String.valueOf(FORMAT)) || !read("origin").equals(origin)) {
            empty(origin);
        }
    }

    /** Leaves the rows for the next {@link #prepare} to drop. */
    void abandon() throws IOException {
        Files.deleteIfExists(folder.resolve("format"));
    }

    /** The format is written last, so that work which is cut short is begun again. */
    void empty(String origin) throws IOException {
        abandon();
        try (Stream<Path> files = Files.walk(Files.createDirectories(data()))) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
        Files.writeString(folder.resolve("origin"), origin + "\n");
        Files.writeString(folder.resolve("format"), FORMAT + "\n");
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }

    private String read(String name) throws IOException {
        Path file = folder.resolve(name);
        return Files.exists(file) ? new String(Files.readAllBytes(file), UTF_8).strip() : "";
    }

    private static boolean take(FileChannel lock) throws IOException {
        try {
            return lock.tryLock() != null;
        } catch (OverlappingFileLockException e) {
            return false;
        }
    }
}
