package org.kibitz.dashboard.view;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.Game;
import org.kibitz.dashboard.TimeTrouble;
import org.kibitz.dashboard.rules.Mark;
import org.kibitz.dashboard.rules.Rules;
import org.kibitz.dashboard.rules.Viewer;

/** What one viewer may see at one time. Everything that leaves the view passes through this. */
record Sight(Rules rules, Viewer viewer, Instant now) {
    Duration delay(HeldGame held) {
        return rules.delay(held.newest().game().source(), viewer);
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
        return unlessConcealed(held, held.at(time(held)));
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
        List<Ply> line = delay(held).isZero() || moment.tip() == null
                ? held.records()
                : moment.tip().line();
        return new Detail(
                show(held, moment),
                moment.tip() == null
                        ? List.of()
                        : line.stream().map(ply -> ply.json(time)).toList());
    }

    Shown show(HeldGame held, Moment moment) {
        Instant time = time(held);
        Game game = moment.game();
        Ply tip = moment.tip();
        return new Shown(
                game,
                moment.excitement(time),
                game.result() == null ? moment.interest().timeTrouble() : TimeTrouble.NONE,
                (int) held.alerts().stream().filter(alert -> alert.stands(time)).count(),
                delay(held).toMillis(),
                rules.marks(Mark.Effect.HIDDEN, held.newest().game()),
                tip == null || tip.number() != game.plies() ? null : tip.json(time));
    }

    /** A name that was put right later hides the game's past too. */
    private @Nullable Moment unlessConcealed(HeldGame held, @Nullable Moment moment) {
        boolean concealed = moment == null
                || rules.conceals(moment.game(), viewer.operator())
                || rules.conceals(held.newest().game(), viewer.operator());
        return concealed ? null : moment;
    }
}
