package org.kibitz.ingest.manage;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.GameTags;
import org.kibitz.events.Update;
import org.kibitz.ingest.identity.GameRegistry;
import org.kibitz.ingest.source.Feed;
import org.kibitz.ingest.source.Source;

/** A source whose updates carry its name in the list, and the operator's time control if there is one. */
record Stamped(Source source, String name, @Nullable String timeControl) implements Source {
    @Override
    public void run(Feed feed) throws IOException, InterruptedException {
        source.run(new Feed() {
            @Override
            public void emit(Update update) throws InterruptedException {
                feed.emit(stamp(update, name, timeControl));
            }

            @Override
            public void badGame(String message) {
                feed.badGame(message);
            }

            @Override
            public void warning(String message) {
                feed.warning(message);
            }

            @Override
            public void retrying(String message) {
                feed.retrying(message);
            }

            @Override
            public void resumed() {
                feed.resumed();
            }

            @Override
            public GameRegistry registry() {
                return feed.registry();
            }
        });
    }

    @Override
    public void abort() {
        source.abort();
    }

    static Update stamp(Update old, String name, @Nullable String timeControl) {
        GameTags tags = timeControl == null ? old.tags() : old.tags().withTimeControl(timeControl);
        return old.withIdentity(name, old.gameId(), tags);
    }
}
