package org.kibitz.messaging.disk;

import io.quarkus.runtime.configuration.MemorySizeConverter;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** The free and total bytes of the disk that holds a folder. */
public record DiskSpace(Path folder, long free, long total) {
    private static final long MEGABYTE = 1 << 20;
    private static final long GIGABYTE = 1 << 30;

    /** A folder that does not exist yet is measured where it would be made. */
    public static DiskSpace of(Path folder) {
        File existing = folder.toAbsolutePath().toFile();
        while (!existing.exists() && existing.getParentFile() != null) {
            existing = existing.getParentFile();
        }
        return new DiskSpace(folder, existing.getUsableSpace(), existing.getTotalSpace());
    }

    /** The free bytes below which input stops: as chosen, or else a quarter of the disk up to 1 GB. */
    public long minFree(Optional<Long> chosen) {
        return chosen.orElse(Math.min(GIGABYTE, total / 4));
    }

    /** Refuses a start on a disk so full that analysis would be paused from the first moment. */
    public void checkRoomToStart(Optional<Long> chosen) throws IOException {
        long needed = minFree(chosen) / 2;
        if (free < needed) {
            throw new IOException(
                    "The disk of " + folder + " is full: it has " + format(free) + " free, and Kibitz needs "
                            + format(needed) + " to start. Make room, move the folder, or lower kibitz.disk.min-free.");
        }
    }

    /** The bytes of a size such as {@code 500M} or {@code 5G}. */
    public static long parse(String size) {
        return new MemorySizeConverter().convert(size).asLongValue();
    }

    /** Bytes as people read them, such as {@code 312 MB}. */
    public static String format(long bytes) {
        return bytes < 10 * GIGABYTE
                ? String.format(Locale.ROOT, "%,d MB", bytes / MEGABYTE)
                : String.format(Locale.ROOT, "%,d GB", bytes / GIGABYTE);
    }
}
