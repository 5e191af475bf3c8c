package org.kibitz.ingest.lichess;

import org.kibitz.events.Update;
import org.kibitz.ingest.Placement;
import org.kibitz.ingest.Timeline;
import org.kibitz.ingest.live.BoundedMap;
import org.kibitz.ingest.live.ChangeFilter;
import org.kibitz.ingest.live.PgnSnapshot;
import org.kibitz.ingest.live.SnapshotDigest;

/** Merges a broadcast's stream and its exports. Either can be behind the other, and that must not be a takeback. */
final class BroadcastMerger {
    /** How far the stream can be behind an export, or an export behind the stream. */
    private static final long LAG_MS = 60_000;

    private record TimedDigest(SnapshotDigest version, long at) {}

    private final ChangeFilter changes;
    private final Timeline time;
    private final BoundedMap<Long> streamedAt = new BoundedMap<>();
    /** For each game, the last version with which an export was ahead of the stream. */
    private final BoundedMap<TimedDigest> ahead = new BoundedMap<>();
    /** For each game, the last exported version that would have taken something back, and was not sent. */
    private final BoundedMap<TimedDigest> unconfirmed = new BoundedMap<>();

    BroadcastMerger(ChangeFilter changes, Timeline time) {
        this.changes = changes;
        this.time = time;
    }

    void streamed(PgnSnapshot game) throws InterruptedException {
        game.report(changes);
        Update update = game.update();
        if (update == null) {
            return;
        }
        TimedDigest export = ahead.get(update.gameId());
        boolean lags = export != null
                && time.millis() - export.at() < LAG_MS
                && export.version().sameAs(changes.last(update.gameId()))
                && adds(export.version(), SnapshotDigest.of(update, 0));
        streamedAt.put(update.gameId(), time.millis());
        if (!lags) {
            changes.send(update);
        }
    }

    /** A game that is not wanted still takes its place in the round, by which the others may get their boards. */
    void passedOver(PgnSnapshot game) throws InterruptedException {
        Update update = game.update();
        if (game.ended() && update != null && Placement.goesByOrder(update.tags())) {
            changes.reading(update.source()).identify(update);
        }
    }

    /** @param askedAt when the export was asked for */
    void exported(PgnSnapshot game, long askedAt) throws InterruptedException {
        game.report(changes);
        Update update = game.update();
        if (update == null) {
            return;
        }
        String id = update.gameId();
        SnapshotDigest version = SnapshotDigest.of(update, 0);
        SnapshotDigest sent = changes.last(id);
        Long streamed = streamedAt.get(id);
        if (sent == null || adds(version, sent)) {
            ahead.put(id, new TimedDigest(version, time.millis()));
            changes.send(update);
        } else if ((streamed == null || streamed < askedAt) && (!takesBack(version, sent) || confirmed(id, version))) {
            changes.send(update);
        }
    }

    /** The stream shows a takeback only with the next move, so one is also accepted from two exports in a row. */
    private boolean confirmed(String id, SnapshotDigest version) {
        TimedDigest first = unconfirmed.get(id);
        Long streamed = streamedAt.get(id);
        if (first == null || !version.sameAs(first.version()) || (streamed != null && streamed > first.at())) {
            unconfirmed.put(id, new TimedDigest(version, time.millis()));
            return false;
        }
        return time.millis() - first.at() >= LAG_MS;
    }

    /** Whether one has all that the other has, and a further move or the result. */
    private static boolean adds(SnapshotDigest one, SnapshotDigest other) {
        return one.covers(other)
                && (other.covers(one) ? one.finished() && !other.finished() : one.finished() || !other.finished());
    }

    /** A game with a result is the arbiter's last word, even with fewer moves. */
    private static boolean takesBack(SnapshotDigest version, SnapshotDigest sent) {
        return !version.finished() && (sent.finished() || !version.covers(sent));
    }
}
