package org.kibitz.eval.shell;

import java.lang.System.Logger.Level;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Position;
import org.kibitz.engine.SearchPriority.Urgency;
import org.kibitz.eval.Effort;
import org.kibitz.eval.Evaluated;
import org.kibitz.eval.Evaluator;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Mode;
import org.kibitz.events.PlyRecord;

/** Picks a lane's records from a poll and starts their evaluation. It does not wait for the engines. */
final class Intake {
    /** With this many records open, every live move has a fast game's timeout, so that the lane keeps room for those. */
    static final int MOST_WAITING = 8192;

    /** Timeouts as multiples of a fast game's: for a slow game's move or a fast one's history, and a slow one's history. */
    private static final int LONG_WAIT = 20;

    private static final int LONGEST_WAIT = 240;
    private static final System.Logger LOG = System.getLogger(Intake.class.getName());

    private final Mode lane;
    private final Evaluator evaluator;
    private final LoadShedder shedder;
    private final Clock clock;

    /**
     * What the moves of one call to the evaluator share.
     *
     * @param limit on a move's age; null for none
     * @param late whether they are past it already, which must not cost the timely ones their search
     */
    private record Terms(Urgency urgency, @Nullable Duration limit, boolean late) {}

    Intake(Mode lane, Evaluator evaluator, LoadShedder shedder, Clock clock) {
        this.lane = lane;
        this.evaluator = evaluator;
        this.shedder = shedder;
        this.clock = clock;
    }

    /** Whether the move is a fast game's newest, whose wait tells how loaded the engines are. */
    static boolean isUrgent(PlyRecord move) {
        return !move.history() && !Effort.of(move.listed(), move.clocks()).isSlow();
    }

    /** The most records that may be open: seconds of backfill, or a large round's history and the live moves beside it. */
    int capacity() {
        return (lane == Mode.LIVE ? MOST_WAITING : 0) + Reading.MAX_OPEN;
    }

    /**
     * The work, in the records' order.
     *
     * @param open how many earlier records are not delivered yet
     */
    List<Work> submit(ConsumerRecords<byte[], byte[]> records, int open) {
        long now = clock.millis();
        List<Item> items = new ArrayList<>();
        Map<Terms, List<Item>> groups = new LinkedHashMap<>();
        for (ConsumerRecord<byte[], byte[]> record : records) {
            Item item = Item.read(record, lane);
            if (item != null) {
                items.add(item);
            }
            if (item != null && item.event() != null) {
                groups.computeIfAbsent(terms(item, now, open < MOST_WAITING), terms -> new ArrayList<>())
                        .add(item);
            }
        }
        IdentityHashMap<Item, Work> started = new IdentityHashMap<>();
        groups.forEach((terms, group) -> start(group, terms, started));
        return items.stream()
                .map(item -> Objects.requireNonNullElseGet(started.get(item), () -> Work.rejected(item)))
                .toList();
    }

    private Terms terms(Item item, long now, boolean mayWait) {
        if (lane == Mode.BACKFILL) {
            return new Terms(Urgency.BACKFILL, null, false);
        }
        Urgency urgency = Urgency.LIVE;
        Duration limit = shedder.at(now);
        if (item.event() instanceof PlyRecord move && !isUrgent(move)) {
            boolean slow = Effort.of(move.listed(), move.clocks()).isSlow();
            urgency = move.history() ? Urgency.HISTORY : Urgency.LIVE_SLOW;
            if (mayWait) {
                limit = shedder.longest().multipliedBy(slow && move.history() ? LONGEST_WAIT : LONG_WAIT);
            }
        }
        return new Terms(urgency, limit, item.age(now).compareTo(limit) >= 0);
    }

    private void start(List<Item> items, Terms terms, IdentityHashMap<Item, Work> started) {
        List<GameEvent> events =
                items.stream().map(Item::event).filter(Objects::nonNull).toList();
        try {
            List<CompletableFuture<Evaluated>> outcomes =
                    evaluator.submitEach(events, terms.urgency(), timeLeft(items, terms.limit()));
            for (int i = 0; i < items.size(); i++) {
                started.put(items.get(i), new Work(items.get(i), outcomes.get(i)));
            }
        } catch (RuntimeException e) {
            // If this throws too, the fault is the service's and no record may be blamed for it.
            evaluator.submit(Position.initial()).cancel(false);
            if (items.size() > 1) {
                items.forEach(item -> start(List.of(item), terms, started));
            } else {
                LOG.log(Level.ERROR, "The evaluator failed on a record", e);
                started.put(items.get(0), Work.rejected(items.get(0).rejected(e.toString())));
            }
        }
    }

    private @Nullable Duration timeLeft(List<Item> items, @Nullable Duration limit) {
        long now = clock.millis();
        return limit == null
                ? null
                : limit.minus(items.stream()
                        .map(item -> item.age(now))
                        .max(Comparator.naturalOrder())
                        .orElseThrow());
    }
}
