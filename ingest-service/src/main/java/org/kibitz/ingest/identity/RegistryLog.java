package org.kibitz.ingest.identity;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Where the registry is kept across restarts, and shared by instances. It is called by one thread at a time. */
public interface RegistryLog {
    /** Keeps nothing. */
    RegistryLog NONE = new RegistryLog() {
        @Override
        public void read(BiConsumer<String, @Nullable KnownGame> changes) {}

        @Override
        public CompletableFuture<Void> write(String id, @Nullable KnownGame game) {
            return CompletableFuture.completedFuture(null);
        }
    };

    /** Gives all that any instance has written since the last call. A forgotten game is null. */
    void read(BiConsumer<String, @Nullable KnownGame> changes) throws IOException;

    /** Completes once this and all earlier changes are safely held. */
    CompletableFuture<Void> write(String id, @Nullable KnownGame game);
}
