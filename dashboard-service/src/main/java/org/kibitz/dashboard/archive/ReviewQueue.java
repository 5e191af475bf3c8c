package org.kibitz.dashboard.archive;

import java.util.List;
import org.kibitz.events.ReviewRequest.Priority;

/** The games with moves that wait for review: by priority, then the newest first. Thread-safe. */
public final class ReviewQueue {
    private static final int ASKED = Priority.ASKED.ordinal();

    private final Database database;

    public record WaitingGame(String gameId, Priority priority) {}

    /** What waits in the whole archive. */
    public record Backlog(long games, long plies) {}

    public ReviewQueue(Database database) {
        this.database = database;
    }

    public Backlog backlog() {
        return database.forBackground()
                .read(sql -> sql.list(
                                "select count(*), sum(review_plies) from games where review_plies > 0",
                                row -> new Backlog(row.getLong(1), row.getLong(2)))
                        .get(0));
    }

    public List<WaitingGame> first(int most) {
        return database.forBackground()
                .read(sql -> sql.list(
                        "select id, review_priority from games where review_plies > 0 order by review_priority, first_seen desc limit ?",
                        row -> new WaitingGame(row.getString(1), Priority.values()[row.getInt(2)]),
                        most));
    }

    /** Puts the game ahead of those that nobody has asked for, until its review is done. */
    public void ask(String gameId) {
        database.write(sql -> sql.update("update games set review_priority = ? where id = ?", ASKED, gameId));
    }

    /**
     * Of a finished game, the moves with no review wait; of one that goes on, those with no verdict at all. The speed is
     * the last move's, since the first may come before the time control is known.
     */
    static void recount(Sql sql, String gameId) {
        sql.batch("""
                update games set review_plies = (
                  select count(*) from plies p
                  where p.game_id = games.id and p.withdrawn_at is null
                    and (games.result is not null or (p.accuracy is null and not p.result_signal))
                    and not exists (
                      select 1 from deep_results d where d.game_id = p.game_id and d.seq = p.seq
                        and (d.reviewed or (games.result is null and d.accuracy is not null))))
                where id = ?""", gameId);
        sql.batch("""
                update games set review_priority = (select speed from plies where game_id = games.id order by seq desc limit 1)
                where id = ? and (review_plies = 0 or review_priority is null or review_priority <> ?)""", gameId, ASKED);
    }
}
