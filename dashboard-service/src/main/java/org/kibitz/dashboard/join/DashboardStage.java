package org.kibitz.dashboard.join;

import java.time.InstantSource;
import java.util.List;
import java.util.stream.Stream;
import org.kibitz.dashboard.Game;
import org.kibitz.dashboard.alert.AlertDetector;
import org.kibitz.events.DeepEval;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Message;
import org.kibitz.events.Mode;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Topic;
import org.kibitz.stage.MemoryOutbox;
import org.kibitz.stage.Outbox;
import org.kibitz.stage.Stage;
import org.kibitz.stage.Store;

/**
 * The join, and the game objects and alerts that follow from its records and from deep results. They share a
 * transaction, so each object and alert is published once.
 */
public final class DashboardStage implements Stage<Message> {
    public static final List<Topic> INPUTS = Stream.concat(JoinStage.INPUTS.stream(), Stream.of(Topic.DEEP_EVALS))
            .toList();

    private final JoinStage join = new JoinStage();
    private final InstantSource clock;

    public DashboardStage() {
        this(InstantSource.system());
    }

    /** @param clock tells how long after its move a deep result comes */
    public DashboardStage(InstantSource clock) {
        this.clock = clock;
    }

    public static Class<? extends Message> inputType(Topic topic) {
        return topic == Topic.DEEP_EVALS ? DeepEval.class : GameEvent.class;
    }

    @Override
    public void accept(Topic from, Message input, Store store, Outbox out) {
        if (input instanceof DeepEval result) {
            deepen(result, store, out);
        } else if (input instanceof GameEvent event) {
            MemoryOutbox joined = new MemoryOutbox();
            join.accept(from, event, store, joined);
            List<GameEvent> records = joined.events(Topic.RECORDS);
            if (!records.isEmpty()) {
                advance(records, store, out);
            }
        } else {
            out.report("a " + input.messageType() + " event does not belong on this topic");
        }
    }

    private static void advance(List<GameEvent> events, Store store, Outbox out) {
        GameEvent newest = events.get(events.size() - 1);
        GameState state = new GameState(newest.gameId(), store);
        AlertDetector alerts =
                newest.mode() == Mode.LIVE ? new AlertDetector(newest.gameId(), state, store, out) : null;
        for (GameEvent event : events) {
            out.publish(Topic.RECORDS, event);
            int pliesBefore = state.plies();
            boolean replaces = event instanceof PlyRecord move && state.replacesAnother(move);
            state.add(event);
            if (alerts != null) {
                alerts.see(event, pliesBefore, replaces);
            }
        }
        state.save();
        if (alerts != null) {
            alerts.save();
        }
        // A backfill game's object is published a moment later, at its finish.
        if (newest.mode() == Mode.LIVE || newest.revision() > 0 || !(newest instanceof PlyRecord)) {
            out.publish(Topic.GAMES, state.game());
        }
    }

    private void deepen(DeepEval result, Store store, Outbox out) {
        GameState state = new GameState(result.gameId(), store);
        if (!state.reached(result.seq())) {
            state.hold(result);
            state.save();
            return;
        }
        Game before = state.game();
        boolean deepened = state.deepen(result);
        if (deepened && !state.game().equals(before)) {
            state.renew();
            out.publish(Topic.GAMES, state.game());
        }
        state.save();
        if (result.mode() == Mode.LIVE && (deepened || state.at(result.ply()) == null)) {
            AlertDetector alerts = new AlertDetector(result.gameId(), state, store, out);
            alerts.reconsider(result, clock.instant());
            alerts.save();
        }
    }
}
