package org.kibitz.dashboard.join;

import java.util.List;
import java.util.stream.Stream;
import org.kibitz.dashboard.alert.Lookout;
import org.kibitz.events.DeepEval;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Message;
import org.kibitz.events.Mode;
import org.kibitz.events.Topic;
import org.kibitz.stage.MemoryOutbox;
import org.kibitz.stage.Outbox;
import org.kibitz.stage.Stage;
import org.kibitz.stage.Store;

/** The join, and the alerts that its records raise. They share a transaction, so each alert is published once. */
public final class DashboardStage implements Stage<Message> {
    public static final List<Topic> INPUTS = Stream.concat(JoinStage.INPUTS.stream(), Stream.of(Topic.DEEP_EVALS))
            .toList();

    private final JoinStage join = new JoinStage();

    public static Class<? extends Message> inputType(Topic topic) {
        return topic == Topic.DEEP_EVALS ? DeepEval.class : GameEvent.class;
    }

    @Override
    public void accept(Topic from, Message input, Store store, Outbox out) {
        if (input instanceof DeepEval deep) {
            if (deep.mode() == Mode.LIVE) {
                Lookout.run(deep.gameId(), store, out, lookout -> lookout.confirm(deep));
            }
        } else if (input instanceof GameEvent event) {
            MemoryOutbox joined = new MemoryOutbox();
            join.accept(from, event, store, joined);
            joined.published().forEach(each -> out.publish(each.topic(), each.message()));
            List<GameEvent> records = joined.events(Topic.RECORDS);
            if (event.mode() == Mode.LIVE && !records.isEmpty()) {
                Lookout.run(event.gameId(), store, out, lookout -> records.forEach(lookout::see));
            }
        } else {
            out.report("a " + input.messageType() + " event does not belong on this topic");
        }
    }
}
