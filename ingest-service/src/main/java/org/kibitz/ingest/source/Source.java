package org.kibitz.ingest.source;

import java.io.IOException;

/**
 * Something that games come from. A source keeps nothing that it cannot lose: after a restart or a reconnect it sends
 * again what it has, and marks an update {@code complete} only where a shorter line would be a takeback.
 */
@FunctionalInterface
public interface Source {
    /**
     * Runs on a thread of its own until it has nothing more to give or is stopped, which interrupts the thread. A
     * fault that may pass is the source's to report to the feed and try again.
     *
     * @throws IOException if it cannot go on
     */
    void run(Feed feed) throws IOException, InterruptedException;
}
