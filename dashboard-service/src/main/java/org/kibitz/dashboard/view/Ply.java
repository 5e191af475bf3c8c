package org.kibitz.dashboard.view;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.archive.MoveSummary;

/**
 * What the game object needs of a move, linked to the move before it, so that a past line costs no copy. The record
 * itself is in the archive. Immutable.
 */
final class Ply {
    private final Instant at;
    private final Instant playedAt;
    private final MoveSummary summary;
    private final @Nullable Ply before;
    private final Excitement interest;
    private final byte @Nullable [] unjoined;

    /**
     * @param tip the line's last move so far
     * @param unjoined the record's JSON, if it waits for the join
     */
    Ply(MoveSummary summary, Instant at, Instant playedAt, @Nullable Ply tip, byte @Nullable [] unjoined) {
        this.at = at;
        this.playedAt = playedAt;
        this.summary = summary;
        this.before = upTo(tip, summary.ply() - 1);
        this.interest = (before == null ? Excitement.NONE : before.interest).after(summary);
        this.unjoined = unjoined;
    }

    /** The line's move of that number, or where the topic lacked it the last before. */
    static @Nullable Ply upTo(@Nullable Ply tip, int number) {
        Ply ply = tip;
        while (ply != null && ply.number() > number) {
            ply = ply.before;
        }
        return ply;
    }

    Instant at() {
        return at;
    }

    /** When the turn after it began, which a correction of the move does not change. */
    Instant playedAt() {
        return playedAt;
    }

    long seq() {
        return summary.seq();
    }

    int number() {
        return summary.ply();
    }

    MoveSummary summary() {
        return summary;
    }

    Excitement interest() {
        return interest;
    }

    byte @Nullable [] unjoined() {
        return unjoined;
    }

    /** The line that ends with this move. */
    List<Ply> line() {
        List<Ply> line = new ArrayList<>(number());
        for (Ply ply = this; ply != null; ply = ply.before) {
            line.add(ply);
        }
        Collections.reverse(line);
        return line;
    }
}
