package org.kibitz.eval.shell;

import java.lang.System.Logger.Level;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.kibitz.chess.Position;
import org.kibitz.eval.Evaluator;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Mode;

/** Picks a lane's records from a poll and starts their evaluation. It does not wait for the engines. */
final class Intake {
    private static final System.Logger LOG = System.getLogger(Intake.class.getName());

    private final Mode lane;
    private final Evaluator evaluator;
    private final Patience patience;
    private final Clock clock;

    Intake(Mode lane, Evaluator evaluator, Patience patience, Clock clock) {
        this.lane = lane;
        this.evaluator = evaluator;
        this.patience = patience;
        this.clock = clock;
    }

    /** Hands on the work in the records' order, and last the offsets that it earns. */
    void submit(ConsumerRecords<byte[], byte[]> records, Consumer<Work> next) {
        long now = clock.millis();
        Duration allowed = patience.at(now);
        List<Item> run = new ArrayList<>();
        for (ConsumerRecord<byte[], byte[]> record : records) {
            Item item = Item.read(record, lane);
            if (item == null) {
                continue;
            }
            // A late move must not cost the timely ones beside it their search.
            if (!run.isEmpty() && isLate(item, now, allowed) != isLate(run.get(0), now, allowed)) {
                start(run, next);
                run = new ArrayList<>();
            }
            run.add(item);
        }
        if (!run.isEmpty()) {
            start(run, next);
        }
        if (!records.nextOffsets().isEmpty()) {
            next.accept(Work.settled(List.of(), records.nextOffsets()));
        }
    }

    private boolean isLate(Item item, long now, Duration allowed) {
        return lane == Mode.LIVE && item.age(now).compareTo(allowed) >= 0;
    }

    private void start(List<Item> items, Consumer<Work> next) {
        List<GameEvent> events =
                items.stream().map(Item::event).filter(Objects::nonNull).toList();
        try {
            next.accept(new Work(
                    items,
                    lane == Mode.LIVE ? evaluator.submitLive(events, timeLeft(items)) : evaluator.submit(events),
                    Map.of()));
        } catch (RuntimeException e) {
            // If this throws too, the fault is the service's and no record may be blamed for it.
            evaluator.submit(Position.initial()).cancel(false);
            if (items.size() > 1) {
                items.forEach(item -> start(List.of(item), next));
            } else {
                LOG.log(Level.ERROR, "The evaluator failed on a record", e);
                next.accept(Work.settled(List.of(items.get(0).rejected(e.toString())), Map.of()));
            }
        }
    }

    private Duration timeLeft(List<Item> items) {
        long now = clock.millis();
        return patience.at(now)
                .minus(items.stream()
                        .map(item -> item.age(now))
                        .max(Comparator.naturalOrder())
                        .orElseThrow());
    }
}
