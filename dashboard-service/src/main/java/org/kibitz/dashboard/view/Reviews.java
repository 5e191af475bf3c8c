package org.kibitz.dashboard.view;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.archive.ReviewQueue;
import org.kibitz.dashboard.rules.Mark;
import org.kibitz.dashboard.rules.Viewer;
import org.kibitz.events.PlyRecord;

/** The part of the {@link GameView} that knows which moves wait for review. Thread-safe; it reads the database. */
public final class Reviews {
    /** The newest move of a game that goes on is left to the deep analysis of live games for this long. */
    private static final Duration LEFT_TO_LIVE_ANALYSIS = Duration.ofSeconds(10);

    private final ViewState all;
    private final ViewQueries lookups;
    private final ReviewQueue queue;

    /** @param record reads the database, and gives null once the game has been removed */
    public record WaitingMove(int ply, long seq, Supplier<@Nullable PlyRecord> record) {}

    Reviews(ViewState all, ViewQueries lookups, ReviewQueue queue) {
        this.all = all;
        this.lookups = lookups;
        this.queue = queue;
    }

    public ReviewQueue.Backlog backlog() {
        return queue.backlog();
    }

    /** Says whether any eval instance takes requests. While none does, no game shows a review that has yet to begin. */
    public void setServed(boolean served) {
        all.reviewing().set(served);
    }

    /** The first games in the order of review, whatever the rules say: for decisions, and never to be shown. */
    public List<ReviewQueue.WaitingGame> games(int most) {
        return queue.first(most);
    }

    /** A game's moves that wait, in order. They too are never to be shown. */
    public List<WaitingMove> moves(String gameId) {
        Instant now = all.clock().now();
        GameHistory held =
                all.find(all.forStreams().archive(), List.of(gameId), true).get(gameId);
        GameSnapshot joined = held == null ? null : held.joined();
        if (held == null || joined == null || all.rules().marks(Mark.Effect.DELETED, held.tags())) {
            return List.of();
        }
        AnalysedLine line = new AnalysedLine(held, joined, Instant.MAX);
        return line.awaitingReview().stream()
                .filter(ply -> joined.finished()
                        || ply.number() < joined.plies()
                        || ply.at().plus(LEFT_TO_LIVE_ANALYSIS).isBefore(now))
                .map(ply -> new WaitingMove(
                        ply.number(),
                        ply.seq(),
                        () -> Repetitions.record(ply, each -> line.record(each, all.forStreams()))))
                .toList();
    }

    /** The game object; null for a game that is not kept, or that the viewer may not see. */
    public @Nullable ShownGame shown(String gameId, Viewer viewer) {
        GameHistory held = lookups.find(gameId, true);
        ViewerScope scope = lookups.scope(viewer);
        GameSnapshot moment = held == null ? null : scope.newest(held);
        return held == null || moment == null ? null : scope.show(held, moment);
    }

    /** Puts the game ahead of those that nobody has asked for. Once this returns, that outlives the process. */
    public void ask(String gameId) {
        queue.ask(gameId);
    }
}
