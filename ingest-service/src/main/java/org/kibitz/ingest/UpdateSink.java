package org.kibitz.ingest;

import java.util.concurrent.CompletableFuture;
import org.kibitz.events.Update;

/** Where updates go. Thread-safe; one game's updates stay in the order sent. */
@FunctionalInterface
public interface UpdateSink {
    /** Completes once the update is safely held. During an outage that may be never. */
    CompletableFuture<Void> send(Update update);
}
