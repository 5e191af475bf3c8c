package org.kibitz.messaging;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Timer;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.DeadLetter;
import org.kibitz.events.GameEvent;
import org.kibitz.events.GameIds;
import org.kibitz.events.Header;
import org.kibitz.events.Message;
import org.kibitz.events.Mode;
import org.kibitz.events.Topic;
import org.kibitz.stage.MemoryOutbox;
import org.kibitz.stage.Outbox;

/** Runs a stage on one partition. A record that the stage cannot use goes to the dead letters, and the stream goes on. */
final class StageTask<I extends Message> {
    private static final System.Logger LOG = System.getLogger(StageTask.class.getName());

    /** These do not wait for the commit. Others, such as alerts, could come out differently in a replay. */
    private static final Set<Topic> SENT_EARLY =
            Set.of(Topic.UPDATES, Topic.MOVES, Topic.TIMINGS, Topic.RATINGS, Topic.RECORDS);

    /** How soon the task commits when a viewer may be waiting for output that is in the transaction. */
    private static final long EARLY_COMMIT_MS = 1_000;

    private final StagePlan<I> plan;
    private final TopicNames names;
    private final ProcessorContext<byte[], ProducerRecord<byte[], byte[]>> context;
    private final CommitHooks.Hook beforeCommit;
    private final StateCache state;
    private final @Nullable EarlySender early;
    private final @Nullable StateExpiry expiry;
    private final Counter rejected;
    private final Timer work;
    private final OneShotTimer commitTimer;

    StageTask(
            StagePlan<I> plan,
            StageContext stage,
            StageStores stores,
            ProcessorContext<byte[], ProducerRecord<byte[], byte[]>> context) {
        this.plan = plan;
        this.context = context;
        names = stage.names();
        beforeCommit = stores.hooks().new Hook(context, this::flush);
        state = new StateCache(context.getStateStore(stores.state()), beforeCommit::request);
        early = stage.earlyProducer() == null ? null : new EarlySender(stage.earlyProducer());
        commitTimer = new OneShotTimer(context, now -> context.commit());
        Counter expired = stage.metrics().counter("kibitz.stage.expired.games", "service", plan.service());
        expiry = stores.expiring() ? new StateExpiry(context, plan.service(), state, stage.retention(), expired) : null;
        rejected = stage.metrics().counter("kibitz.dead.letters", "service", plan.service());
        work = stage.metrics().timer("kibitz.stage.work", "service", plan.service());
    }

    StateCache state() {
        return state;
    }

    /** Null for a stage whose state never expires. */
    @Nullable
    StateExpiry expiry() {
        return expiry;
    }

    /** Null if the record had to be rejected. */
    @Nullable
    I read(Topic from, InputRecord source) {
        try {
            return source.read(plan.inputTypes().apply(from));
        } catch (IllegalArgumentException e) {
            reject(source, String.valueOf(e.getMessage()));
            return null;
        }
    }

    /** Returns what the stage published. */
    List<MemoryOutbox.Published> run(Topic from, I input, InputRecord source) {
        long began = System.nanoTime();
        StoreTransaction store =
                new StoreTransaction(state, () -> expiry == null ? 0 : expiry.expiredSeq(source.timeMs()));
        MemoryOutbox out = new MemoryOutbox();
        try {
            plan.stage().accept(from, input, store, out);
        } catch (KafkaException e) {
            // The store failed, not the record: Kafka Streams must start again from the last commit.
            throw e;
        } catch (IllegalArgumentException e) {
            reject(source, String.valueOf(e.getMessage()));
            return List.of();
        } catch (RuntimeException e) {
            LOG.log(System.Logger.Level.ERROR, "The " + plan.service() + " stage failed on a record", e);
            reject(source, e.toString());
            return List.of();
        }
        store.commit();
        List<MemoryOutbox.Published> published = out.published();
        String gameId = from == Topic.UPDATES ? GameIds.given(input.messageKey()) : input.messageKey();
        // An update that changes nothing reaches no later stage, so it must not keep its game here for longer.
        if (expiry != null
                && !store.isEmpty()
                && (from != Topic.UPDATES || !published.isEmpty() || !expiry.knows(gameId))) {
            expiry.touch(gameId, source.timeMs(), from == Topic.UPDATES ? last(published, input) : input);
        }
        published.forEach(each -> publish(each, out));
        if (!isBackfill(input) && published.stream().anyMatch(each -> !SENT_EARLY.contains(each.topic()))) {
            commitSoon();
        }
        if (!out.reports().isEmpty()) {
            DeadLetter letter = DeadLetters.of(source, plan.service(), String.join("; ", out.reports()));
            sendDeadLetter(published.isEmpty() ? letter : letter.asPartlyUsed());
        }
        work.record(System.nanoTime() - began, TimeUnit.NANOSECONDS);
        return published;
    }

    void reject(InputRecord source, String cause) {
        sendDeadLetter(DeadLetters.of(source, plan.service(), cause));
    }

    void send(Topic topic, ProducerRecord<byte[], byte[]> record) {
        if (early != null && SENT_EARLY.contains(topic)) {
            early.send(record);
            beforeCommit.request();
        } else {
            context.forward(new Record<>(record.key(), record, context.currentSystemTimeMs(), record.headers()));
        }
    }

    void close() {
        beforeCommit.close();
        commitTimer.cancel();
        if (expiry != null) {
            expiry.close();
        }
    }

    private void flush() {
        if (early != null) {
            early.flush();
        }
        state.flush();
    }

    /** On the clock's whole second, so that the tasks of a thread, which share a transaction, ask together. */
    private void commitSoon() {
        commitTimer.start(EARLY_COMMIT_MS - context.currentSystemTimeMs() % EARLY_COMMIT_MS);
    }

    /** The last event that says whether the game is finished. */
    private static Message last(List<MemoryOutbox.Published> published, Message otherwise) {
        return published.stream()
                .map(MemoryOutbox.Published::message)
                .reduce(otherwise, (before, next) -> next instanceof Header ? before : next);
    }

    private static boolean isBackfill(Message input) {
        return input instanceof GameEvent event && event.mode() == Mode.BACKFILL;
    }

    private void publish(MemoryOutbox.Published published, Outbox out) {
        ProducerRecord<byte[], byte[]> record = CloudEvents.record(names, published.topic(), published.message());
        if (record.value().length > CloudEvents.MAX_BYTES) {
            out.report("the result is too large for the " + published.topic().shortName() + " topic");
        } else {
            send(published.topic(), record);
        }
    }

    private void sendDeadLetter(DeadLetter letter) {
        rejected.increment();
        commitSoon();
        send(Topic.DEAD_LETTERS, CloudEvents.record(names, Topic.DEAD_LETTERS, letter));
    }
}
