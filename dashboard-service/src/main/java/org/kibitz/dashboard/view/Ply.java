package org.kibitz.dashboard.view;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.disk.Packer;
import org.kibitz.dashboard.disk.Unpacker;
import org.kibitz.events.PlyRecord;

/**
 * What the game object needs of a move, linked to the move before it, so that a past line costs no copy. The record
 * itself stays in the journal. Immutable.
 */
final class Ply {
    private final Instant at;
    private final int number;
    private final @Nullable Ply before;
    private final long seq;
    private final int revision;
    private final Instant receivedAt;
    private final Instant playedAt;
    private final Interest interest;
    private final MoveSummary summary;
    private final byte @Nullable [] unjoined;

    /**
     * @param tip the line's last move so far
     * @param unjoined the record's JSON, if the journal does not have it
     */
    Ply(PlyRecord move, Instant at, @Nullable Ply tip, byte @Nullable [] unjoined) {
        this.at = at;
        this.number = move.ply();
        this.before = upTo(tip, number - 1);
        this.seq = move.seq();
        this.revision = move.revision();
        this.receivedAt = move.receivedAt();
        this.playedAt = requireNonNullElse(move.playedAt(), receivedAt);
        this.interest = (before == null ? Interest.NONE : before.interest).after(move);
        this.summary = MoveSummary.of(move);
        this.unjoined = unjoined;
    }

    /**
     * Reads what {@link #pack} wrote.
     *
     * @param fromRecord for a step that was stored without its summary
     */
    Ply(Unpacker stored, Instant at, @Nullable Ply tip, Supplier<MoveSummary> fromRecord) {
        this.at = at;
        this.number = stored.integer();
        this.before = upTo(tip, number - 1);
        this.seq = stored.number();
        this.revision = stored.integer();
        this.receivedAt = stored.time();
        this.playedAt = stored.flag() ? stored.time() : receivedAt;
        this.interest = Interest.unpack(stored);
        this.summary = stored.hasMore() ? MoveSummary.unpack(stored) : fromRecord.get();
        this.unjoined = null;
    }

    /** The line's move of that number, or where the topic lacked it the last before. */
    static @Nullable Ply upTo(@Nullable Ply tip, int number) {
        Ply ply = tip;
        while (ply != null && ply.number > number) {
            ply = ply.before;
        }
        return ply;
    }

    Packer pack() {
        Packer stored =
                new Packer().integer(number).number(seq).integer(revision).time(receivedAt);
        return summary.pack(interest.pack(
                playedAt.equals(receivedAt)
                        ? stored.flag(false)
                        : stored.flag(true).time(playedAt)));
    }

    Instant at() {
        return at;
    }

    long seq() {
        return seq;
    }

    int revision() {
        return revision;
    }

    int number() {
        return number;
    }

    Instant receivedAt() {
        return receivedAt;
    }

    /** When it was received, if the source did not say. */
    Instant playedAt() {
        return playedAt;
    }

    MoveSummary summary() {
        return summary;
    }

    Interest interest() {
        return interest;
    }

    byte @Nullable [] unjoined() {
        return unjoined;
    }

    /** The line that ends with this move. */
    List<Ply> line() {
        List<Ply> line = new ArrayList<>(number);
        for (Ply ply = this; ply != null; ply = ply.before) {
            line.add(ply);
        }
        Collections.reverse(line);
        return line;
    }
}
