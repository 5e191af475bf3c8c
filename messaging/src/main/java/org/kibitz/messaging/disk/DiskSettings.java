package org.kibitz.messaging.disk;

import io.quarkus.runtime.configuration.MemorySize;
import io.smallrye.config.ConfigMapping;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The settings of the {@link DiskGuard}. */
@ConfigMapping(prefix = "kibitz.disk")
public interface DiskSettings {
    /** Input stops below this much free space, such as 5G; 0 never stops it. By default a quarter of the disk, up to 1G. */
    Optional<MemorySize> minFree();

    /** Folders to watch besides those of the state and the database, such as a local broker's log. */
    Optional<List<Path>> folders();
}
