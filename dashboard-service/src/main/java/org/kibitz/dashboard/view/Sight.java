package org.kibitz.dashboard.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.TimeTrouble;
import org.kibitz.dashboard.rules.Mark;
import org.kibitz.dashboard.rules.Rules;
import org.kibitz.dashboard.rules.Viewer;
import org.kibitz.events.Json;
import org.kibitz.events.PlyRecord;

/** What one viewer may see at one time. Everything that leaves the view passes through this. It needs no lock. */
record Sight(Rules rules, Journal journal, Viewer viewer, Instant now) {
    Duration delay(HeldGame held) {
        return rules.delay(held.tags().source(), viewer);
    }

    /** The time up to which the viewer knows the game. */
    Instant time(HeldGame held) {
        return now.minus(delay(held));
    }

    Instant time(@Nullable String source) {
        return now.minus(rules.delay(source, viewer));
    }

    /** The game by its whole records; null if the viewer may not see it, or not yet. */
    @Nullable
    Moment joined(HeldGame held) {
        return joined(held, Filter.ALL);
    }

    /** Null too if the filter leaves it out, which is the cheaper to find. */
    @Nullable
    Moment joined(HeldGame held, Filter filter) {
        Moment moment = held.at(time(held));
        return moment != null && filter.matches(moment.tags()) ? unlessConcealed(held, moment) : null;
    }

    /** With no delay, this has the moves that are still being worked on too. */
    @Nullable
    Moment newest(HeldGame held) {
        return delay(held).isZero() ? unlessConcealed(held, held.newest()) : joined(held);
    }

    @Nullable
    Detail detail(HeldGame held) {
        Moment moment = newest(held);
        if (moment == null) {
            return null;
        }
        Instant time = time(held);
        Ply tip = moment.tip();
        List<String> records = new ArrayList<>();
        for (Ply ply : tip == null ? List.<Ply>of() : tip.line()) {
            String json = json(held, ply, time);
            if (json == null) {
                // The game was removed while it was being read.
                return null;
            }
            records.add(json);
        }
        return new Detail(show(held, moment), records);
    }

    /** This reads the disk, so it is best left until the answer is needed. */
    Shown show(HeldGame held, Moment moment) {
        Instant time = time(held);
        Ply tip = moment.tip();
        return new Shown(
                moment.game(),
                moment.excitement(time),
                moment.finished() ? TimeTrouble.NONE : moment.interest().timeTrouble(),
                (int) held.alerts().stream().filter(alert -> alert.stands(time)).count(),
                delay(held).toMillis(),
                rules.marks(Mark.Effect.HIDDEN, held.tags()),
                tip == null || tip.number() != moment.plies() ? null : json(held, tip, time));
    }

    /** The record with the deepest analysis that was known at that time. */
    private @Nullable String json(HeldGame held, Ply ply, Instant time) {
        byte[] record = ply.unjoined();
        if (record == null) {
            record = journal.json(new Change(ply.at(), Kind.MOVE, held.id()));
        }
        if (record == null) {
            return null;
        }
        Refined deepest = held.deep(ply.seq());
        Refined known = deepest == null ? null : deepest.asOf(time);
        byte[] deep = known == null ? null : journal.json(new Change(known.at(), Kind.DEEP, held.id()));
        return deep == null
                ? new String(record, UTF_8)
                : Frames.json(Json.read(record, PlyRecord.class)
                        .withDeep(Json.read(deep, DeepChange.class).deep()));
    }

    /** A name that was put right later hides the game's past too. */
    private @Nullable Moment unlessConcealed(HeldGame held, Moment moment) {
        boolean concealed =
                rules.conceals(moment.tags(), viewer.operator()) || rules.conceals(held.tags(), viewer.operator());
        return concealed ? null : moment;
    }
}
