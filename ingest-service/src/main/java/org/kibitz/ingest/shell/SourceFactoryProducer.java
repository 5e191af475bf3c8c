package org.kibitz.ingest.shell;

import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import org.kibitz.chess.pgn.Encodings;
import org.kibitz.ingest.FeedOptions;
import org.kibitz.ingest.SourceFactory;
import org.kibitz.ingest.Speed;
import org.kibitz.ingest.Timeline;

/** Makes the process's one source factory, which is what keeps all sources together within each site's limits. */
@Singleton
class SourceFactoryProducer {
    @Produces
    @Singleton
    SourceFactory factory(IngestSettings ingest, FeedSettings feeds) {
        FeedOptions options = new FeedOptions(
                feeds.lichessUrl(),
                feeds.chesscomUrl(),
                feeds.livechessUrl(),
                System.getenv("LICHESS_TOKEN"),
                feeds.contact().orElse(null),
                new FeedOptions.Timing(
                        feeds.watchInterval(),
                        feeds.urlInterval(),
                        feeds.livechessInterval(),
                        feeds.chesscomInterval(),
                        feeds.silence()));
        return new SourceFactory(Speed.parse(ingest.speed()), ingest.boards(), Timeline.SYSTEM, options)
                .encoding(ingest.encoding().map(Encodings::named).orElse(null));
    }
}
