package org.kibitz.dashboard.shell;

import java.util.concurrent.CompletableFuture;
import org.kibitz.events.DeadLetter;

/** Where the records go that the dashboard cannot use. */
public interface Letters {
    /** Completes once Kafka holds the letter. */
    CompletableFuture<Void> send(DeadLetter letter);
}
