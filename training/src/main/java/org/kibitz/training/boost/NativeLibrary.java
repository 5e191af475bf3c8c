package org.kibitz.training.boost;

import io.github.metarank.lightgbm4j.LGBMBooster;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * Loads LightGBM from a folder of this process's own. Left to itself, lightgbm4j unpacks to a fixed name in the
 * temporary folder, which overwrites the code of any other trainer that is running and crashes it.
 */
final class NativeLibrary {
    private static final String TEMPORARY = "java.io.tmpdir";
    private static boolean loaded;

    private NativeLibrary() {}

    static synchronized void load() {
        if (loaded) {
            return;
        }
        String shared = System.getProperty(TEMPORARY);
        try {
            Path own = Files.createTempDirectory("kibitz-lightgbm");
            own.toFile().deleteOnExit();
            System.setProperty(TEMPORARY, own.toString());
            LGBMBooster.loadNative();
            try (Stream<Path> files = Files.list(own)) {
                files.map(Path::toFile).forEach(File::deleteOnExit);
            }
            loaded = true;
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot unpack LightGBM into " + shared + ": " + e.getMessage(), e);
        } catch (LinkageError e) {
            throw new IllegalStateException(
                    "Cannot load LightGBM, which needs OpenMP (apt install libgomp1, brew install libomp): " + e, e);
        } finally {
            System.setProperty(TEMPORARY, shared);
        }
    }
}
