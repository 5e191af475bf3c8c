package org.kibitz.dashboard.view;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.disk.Batch;
import org.kibitz.dashboard.rules.Mark;
import org.kibitz.dashboard.rules.Viewer;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.ReviewRequest.Priority;

/** The part of the {@link GameView} that knows which moves wait for review. Thread-safe. */
public final class Reviews {
    /** The newest move of a game that goes on is left to the deep analysis of live games for this long. */
    private static final Duration LEFT_TO_LIVE_ANALYSIS = Duration.ofSeconds(10);

    private final Holdings all;
    private final Stamps stamps;
    private final GameView lock;
    private final ReviewMigration migration;

    /** What waits for review in the whole archive. */
    public record Backlog(long games, long plies) {}

    public record WaitingGame(String gameId, Priority priority) {}

    /** @param record reads the disk, and gives null once the game has been removed */
    public record WaitingMove(int ply, long seq, Supplier<@Nullable PlyRecord> record) {}

    Reviews(Holdings all, Stamps stamps, GameView lock) {
        this.all = all;
        this.stamps = stamps;
        this.lock = lock;
        this.migration = new ReviewMigration(all);
    }

    public Backlog backlog() {
        return all.reviewIndex().backlog();
    }

    /** Says whether any eval instance takes requests. While none does, no game shows a review that has yet to begin. */
    public void setServed(boolean served) {
        all.reviewIndex().setServed(served);
    }

    /** The first games in the order of review, whatever the rules say: for decisions, and never to be shown. */
    public List<WaitingGame> games(int most) {
        return all.reviewIndex().first(most);
    }

    /** A game's moves that wait, in order. They too are never to be shown. */
    public List<WaitingMove> moves(String gameId) {
        Instant now = stamps.now();
        HeldGame held = all.find(gameId, now);
        AnalysedLine line =
                held == null || all.rules().marks(Mark.Effect.DELETED, held.tags()) ? null : AnalysedLine.joined(held);
        if (line == null) {
            return List.of();
        }
        return line.awaitingReview().stream()
                .filter(ply -> line.moment().finished()
                        || ply.number() < line.moment().plies()
                        || ply.at().plus(LEFT_TO_LIVE_ANALYSIS).isBefore(now))
                .map(ply -> new WaitingMove(
                        ply.number(),
                        ply.seq(),
                        () -> Repetitions.record(ply, each -> line.record(each, all.journal()))))
                .toList();
    }

    /** The game object; null for a game that is not kept, or that the viewer may not see. */
    public @Nullable Shown shown(String gameId, Viewer viewer) {
        ViewerScope scope = all.scope(viewer, stamps.now());
        HeldGame held = all.find(gameId, scope.now());
        GameSnapshot moment = held == null ? null : scope.newest(held);
        return held == null || moment == null ? null : scope.show(held, moment);
    }

    /** Puts the game ahead of those that nobody has asked for. Once this returns, that outlives the process. */
    public void ask(String gameId) {
        synchronized (lock) {
            HeldGame held = all.find(gameId, stamps.now());
            if (held != null) {
                Batch batch = new Batch();
                all.reviewIndex().ask(batch, held);
                all.disk().write(batch);
            }
        }
        all.disk().flush();
    }

    /** Indexes one game of an archive that is older than the review. Returns false if none was left. */
    public boolean indexOlderGame() {
        synchronized (lock) {
            return migration.next();
        }
    }
}
