package org.kibitz.messaging;

import io.smallrye.config.ConfigMapping;
import java.nio.file.Path;
import java.util.Optional;

/** The setting that the eval, timing and rating services share. */
@ConfigMapping(prefix = "kibitz.models")
public interface ModelSettings {
    /** A folder that {@code kibitz train} wrote, to use in place of the shipped models. */
    Optional<Path> dir();
}
