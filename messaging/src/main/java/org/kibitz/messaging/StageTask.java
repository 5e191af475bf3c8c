package org.kibitz.messaging;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Timer;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.DeadLetter;
import org.kibitz.events.GameEvent;
import org.kibitz.events.GameIds;
import org.kibitz.events.Json;
import org.kibitz.events.Message;
import org.kibitz.events.Mode;
import org.kibitz.events.Topic;
import org.kibitz.stage.MemoryOutbox;
import org.kibitz.stage.Outbox;

/** Runs a stage on one partition. A record that the stage cannot use goes to the dead letters, and the stream goes on. */
final class StageTask<I extends Message> {
    private static final System.Logger LOG = System.getLogger(StageTask.class.getName());

    /** How soon what only a commit shows is committed, if someone may be waiting for it. */
    private static final long SHOW_MS = 1_000;

    private final StagePlan<I> plan;
    private final ProcessorContext<String, Outgoing> context;
    private final HeldState state;
    private final @Nullable Expiry expiry;
    private final Counter rejected;
    private final Timer work;
    private final Alarm show;

    StageTask(StageSite<I> site, ProcessorContext<String, Outgoing> context) {
        this.plan = site.plan();
        this.context = context;
        state = context.getStateStore(site.store());
        state.clearCache();
        show = new Alarm(context, now -> context.commit());
        Duration retention = site.retention();
        expiry = retention == null
                ? null
                : new Expiry(context, state, retention, site.counter("kibitz.stage.expired.games"));
        rejected = site.counter("kibitz.dead.letters");
        work = site.metrics().timer("kibitz.stage.work", "service", plan.service());
    }

    HeldState state() {
        return state;
    }

    /** Null for a stage that keeps its state for good. */
    @Nullable
    Expiry expiry() {
        return expiry;
    }

    /** Null if the record had to be rejected. */
    @Nullable
    I read(Topic from, Arrival arrival) {
        try {
            return arrival.read(plan.inputTypes().apply(from));
        } catch (IllegalArgumentException e) {
            reject(arrival, String.valueOf(e.getMessage()));
            return null;
        }
    }

    /** Gives what the stage published. */
    List<MemoryOutbox.Published> run(Topic from, I input, Arrival arrival) {
        long began = System.nanoTime();
        PendingStore store = new PendingStore(state, () -> expiry == null ? 0 : expiry.expiredSeq(arrival.timeMs()));
        MemoryOutbox out = new MemoryOutbox();
        try {
            plan.stage().accept(from, input, store, out);
        } catch (KafkaException e) {
            // The store failed, not the record: Kafka Streams must start again from the last commit.
            throw e;
        } catch (IllegalArgumentException e) {
            reject(arrival, String.valueOf(e.getMessage()));
            return List.of();
        } catch (RuntimeException e) {
            LOG.log(System.Logger.Level.ERROR, "The " + plan.service() + " stage failed on a record", e);
            reject(arrival, e.toString());
            return List.of();
        }
        store.commit();
        List<MemoryOutbox.Published> published = out.published();
        String gameId = from == Topic.UPDATES ? GameIds.given(input.messageKey()) : input.messageKey();
        // An update that changes nothing reaches no later stage, so it must not keep its game here for longer.
        if (expiry != null
                && !store.isEmpty()
                && (from != Topic.UPDATES || !published.isEmpty() || !expiry.knows(gameId))) {
            expiry.touch(gameId, arrival.timeMs());
        }
        published.forEach(each -> publish(each, out));
        if (!isBackfill(input) && published.stream().anyMatch(each -> !SplitProducer.PROMPT.contains(each.topic()))) {
            showSoon();
        }
        if (!out.reports().isEmpty()) {
            DeadLetter letter = arrival.reject(plan.service(), String.join("; ", out.reports()));
            send(published.isEmpty() ? letter : letter.asPartlyUsed());
        }
        work.record(System.nanoTime() - began, TimeUnit.NANOSECONDS);
        return published;
    }

    void close() {
        show.cancel();
        if (expiry != null) {
            expiry.close();
        }
    }

    /** On the clock's whole second, so that the tasks of a thread, which share a transaction, ask together. */
    private void showSoon() {
        show.set(SHOW_MS - context.currentSystemTimeMs() % SHOW_MS);
    }

    private static boolean isBackfill(Message input) {
        return input instanceof GameEvent event && event.mode() == Mode.BACKFILL;
    }

    private void publish(MemoryOutbox.Published published, Outbox out) {
        byte[] json = CloudEvents.write(published.message());
        if (json.length > CloudEvents.MAX_BYTES) {
            out.report("the result is too large for the " + published.topic().shortName() + " topic");
            return;
        }
        forward(published.topic(), published.message(), json);
    }

    private void reject(Arrival arrival, String cause) {
        send(arrival.reject(plan.service(), cause));
    }

    private void send(DeadLetter letter) {
        rejected.increment();
        showSoon();
        forward(Topic.DEAD_LETTERS, letter, Json.write(letter));
    }

    private void forward(Topic topic, Message message, byte[] json) {
        context.forward(new Record<>(
                message.messageKey(),
                new Outgoing(topic, ByteBuffer.wrap(json)),
                System.currentTimeMillis(),
                CloudEvents.headers(topic, message)));
    }
}
