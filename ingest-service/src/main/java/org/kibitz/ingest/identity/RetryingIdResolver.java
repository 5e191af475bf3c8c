package org.kibitz.ingest.identity;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Update;
import org.kibitz.ingest.identity.IdResolver.Extent;
import org.kibitz.ingest.source.Feed;

/** An {@link IdResolver} for a source, which retries for as long as the registry cannot be read. */
public record RetryingIdResolver(IdResolver reading, Feed feed) {
    private static final long RETRY_MS = 1_000;

    public Update identify(Update snapshot) throws InterruptedException {
        return Objects.requireNonNull(identify(List.of(snapshot), Extent.PART).get(0));
    }

    /** See {@link IdResolver#identify(List, Extent, java.util.function.Consumer)}. */
    public List<@Nullable Update> identify(List<Update> snapshots, Extent extent) throws InterruptedException {
        for (boolean waited = false; ; waited = true) {
            try {
                List<@Nullable Update> identified = reading.identify(snapshots, extent, feed::warning);
                if (waited) {
                    feed.resumed();
                }
                return identified;
            } catch (IOException e) {
                feed.retrying(e.getMessage() + "; waiting for it");
                Thread.sleep(RETRY_MS);
            }
        }
    }
}
