package org.kibitz.dashboard.join;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Human;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Topic;
import org.kibitz.stage.Outbox;
import org.kibitz.stage.Stage;
import org.kibitz.stage.Store;

/**
 * Puts the services' results together. Each event is published once, in {@code seq} order, as soon as every input has
 * brought it or passed it. A part whose topic passed the move without it stays null.
 */
public final class JoinStage implements Stage<GameEvent> {
    public static final List<Topic> INPUTS = List.of(Topic.EVALS, Topic.TIMINGS, Topic.RATINGS);

    @Override
    public void accept(Topic from, GameEvent event, Store store, Outbox out) {
        JoinBuffer buffer = new JoinBuffer(event.gameId(), store);
        if (!buffer.add(from, event)) {
            return;
        }
        while (buffer.ready()) {
            out.publish(Topic.RECORDS, join(buffer.take()));
        }
        buffer.save();
    }

    private static GameEvent join(Map<Topic, GameEvent> copies) {
        GameEvent first = requireNonNull(copies.values().iterator().next());
        if (!(first instanceof PlyRecord move)) {
            return first;
        }
        PlyRecord evaluated = move(copies.get(Topic.EVALS));
        PlyRecord timed = move(copies.get(Topic.TIMINGS));
        PlyRecord rated = move(copies.get(Topic.RATINGS));
        Human byListed = evaluated == null ? null : evaluated.human();
        return move.withParts(
                        evaluated == null ? null : evaluated.features(),
                        evaluated == null ? null : evaluated.eval(),
                        timed == null ? null : timed.timing(),
                        rated == null ? null : rated.rating())
                .withHuman(byListed != null || rated == null ? byListed : rated.human());
    }

    private static @Nullable PlyRecord move(@Nullable GameEvent event) {
        return event instanceof PlyRecord move ? move : null;
    }
}
