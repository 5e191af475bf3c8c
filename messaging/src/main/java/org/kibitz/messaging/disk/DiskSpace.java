package org.kibitz.messaging.disk;

import java.io.File;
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

    /** Bytes as people read them, such as {@code 312 MB}. */
    public static String format(long bytes) {
        return bytes < 10 * GIGABYTE
                ? String.format(Locale.ROOT, "%,d MB", bytes / MEGABYTE)
                : String.format(Locale.ROOT, "%,d GB", bytes / GIGABYTE);
    }
}
