package org.kibitz.cli.server;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.Optional;
import org.apache.kafka.common.utils.Utils;

/** The folder with the database, the broker's log and the services' state. One process owns it at a time. */
final class DataFolder implements Closeable {
    /** Format 1 had no database. A release refuses a format that it does not know before it writes anything. */
    private static final String FORMAT = "2";

    private final Path path;
    private final FileChannel lock;
    private final boolean temporary;

    private DataFolder(Path path, FileChannel lock, boolean temporary) {
        this.path = path;
        this.lock = lock;
        this.temporary = temporary;
    }

    /** Kibitz's folder in the user's data folder. */
    static Path ofUser() {
        String chosen = System.getenv("XDG_DATA_HOME");
        if (chosen != null && !chosen.isBlank()) {
            return Path.of(chosen, "kibitz");
        }
        String home = Objects.requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"));
        return Path.of(
                home,
                System.getProperty("os.name").startsWith("Mac") ? "Library/Application Support" : ".local/share",
                "kibitz");
    }

    static DataFolder open(Path path) throws IOException {
        return open(path, false);
    }

    /** A new folder that is deleted on closing. */
    static DataFolder temporary() throws IOException {
        return open(Files.createTempDirectory("kibitz-"), true);
    }

    private static DataFolder open(Path path, boolean temporary) throws IOException {
        Files.createDirectories(path);
        FileChannel lock = FileChannel.open(path.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        try {
            if (!tryLock(lock)) {
                throw new IOException(
                        "Another Kibitz is using " + path + ". Stop it, or choose another folder with --data-dir.");
            }
            checkFormat(path.resolve("format"));
        } catch (IOException e) {
            lock.close();
            throw e;
        }
        return new DataFolder(path.toAbsolutePath(), lock, temporary);
    }

    private static boolean tryLock(FileChannel channel) throws IOException {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException e) {
            return false;
        }
    }

    private static void checkFormat(Path file) throws IOException {
        String format = Files.exists(file) ? Files.readString(file).strip() : "";
        if (format.isEmpty() || format.equals("1")) {
            writeAtomically(file, FORMAT);
        } else if (!format.equals(FORMAT)) {
            throw new IOException(file.getParent() + " has format " + format + ", and this Kibitz reads format "
                    + FORMAT + ". Upgrade Kibitz, or choose another folder with --data-dir.");
        }
    }

    private static void writeAtomically(Path file, String line) throws IOException {
        Path whole = Files.writeString(file.resolveSibling(file.getFileName() + ".new"), line + "\n");
        Files.move(whole, file, StandardCopyOption.ATOMIC_MOVE);
    }

    /** Saves a setting if it is given, and returns the last one saved, so that a plain start deletes nothing sooner. */
    Optional<String> remember(String name, Optional<String> chosen) throws IOException {
        Path file = path.resolve(name);
        if (chosen.isPresent()) {
            writeAtomically(file, chosen.get());
        }
        return Files.exists(file) ? Optional.of(Files.readString(file).strip()) : Optional.empty();
    }

    Path resolve(String name) {
        return path.resolve(name);
    }

    @Override
    public void close() throws IOException {
        lock.close();
        if (temporary) {
            Utils.delete(path.toFile());
        }
    }
}
