package org.kibitz.messaging;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import org.apache.kafka.streams.processor.api.Processor;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;
import org.kibitz.events.GameEvent;
import org.kibitz.events.GameIds;
import org.kibitz.events.Message;
import org.kibitz.events.Mode;
import org.kibitz.events.Topic;
import org.kibitz.events.Update;
import org.kibitz.stage.MemoryOutbox;

/**
 * Hands the updates that {@link KeyByGame} has keyed to a stage. Events leave before they are committed, so what a
 * game's updates give must depend on those updates alone, and never on when they are worked on.
 */
@SuppressWarnings("NullAway.Init") // Kafka Streams calls init first.
final class UpdateProcessor<I extends Message> implements Processor<byte[], byte[], String, Outgoing> {
    private final StageSite<I> site;
    private final LiveTraffic live;
    private ProcessorContext<String, Outgoing> context;
    private StageTask<I> task;
    private Expiry expiry;
    private Deferrals deferrals;

    /** How far a partition of the public topic has been taken. */
    record Taken(long offset, long writtenMs) {}

    UpdateProcessor(StageSite<I> site, LiveTraffic live) {
        this.site = site;
        this.live = live;
    }

    @Override
    public void init(ProcessorContext<String, Outgoing> given) {
        context = given;
        task = new StageTask<>(site, given);
        expiry = requireNonNull(task.expiry());
        deferrals = new Deferrals(given, task.state(), live, arrival -> take(arrival, false));
    }

    @Override
    public void process(Record<byte[], byte[]> record) {
        Arrival arrival = KeyByGame.original(record, site.names().of(Topic.UPDATES));
        expiry.reading(arrival.timeMs());
        if (!isRepeat(arrival)) {
            take(arrival, true);
        }
    }

    @Override
    public void close() {
        deferrals.close();
        task.close();
    }

    /**
     * After a crash some updates are keyed twice, and an old snapshot would then take back the moves after it. A low
     * offset with a new time is no repeat: the public topic was made anew.
     */
    private boolean isRepeat(Arrival arrival) {
        String key = "!taken#" + arrival.partition();
        Taken taken = requireNonNullElse(task.state().get(key, Taken.class), new Taken(-1, 0));
        if (arrival.offset() <= taken.offset() && arrival.writtenMs() <= taken.writtenMs()) {
            return true;
        }
        task.state().put(key, new Taken(arrival.offset(), Math.max(taken.writtenMs(), arrival.writtenMs())));
        return false;
    }

    private void take(Arrival arrival, boolean mayWait) {
        if (!(task.read(Topic.UPDATES, arrival) instanceof Update update)) {
            return;
        }
        // Games that were given one id are kept, and expire, together.
        String gameId = GameIds.given(update.gameId());
        deferrals.release(gameId);
        expiry.expireIfDue(gameId, arrival.timeMs());
        if (mayWait && deferrals.suits(update) && !expiry.knows(gameId)) {
            deferrals.add(gameId, arrival);
            return;
        }
        Update timed =
                update.receivedAt() == null ? update.withReceivedAt(Instant.ofEpochMilli(arrival.writtenMs())) : update;
        I input = site.plan().inputTypes().apply(Topic.UPDATES).cast(timed);
        for (MemoryOutbox.Published each : task.run(Topic.UPDATES, input, arrival)) {
            if (each.message() instanceof GameEvent event && event.mode() == Mode.LIVE) {
                live.seen(context.currentSystemTimeMs());
            }
        }
    }
}
