package org.kibitz.messaging;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.streams.processor.api.ContextualProcessor;
import org.apache.kafka.streams.processor.api.Record;
import org.apache.kafka.streams.processor.api.RecordMetadata;
import org.kibitz.events.DeadLetter;
import org.kibitz.events.Message;
import org.kibitz.events.Topic;
import org.kibitz.events.Update;
import org.kibitz.stage.MemoryOutbox;

/** Hands each record to a stage. A record that the stage cannot use goes to the dead letters, and the stream goes on. */
final class StageProcessor<I extends Message>
        extends ContextualProcessor<byte[], byte[], String, MemoryOutbox.Published> {
    private static final System.Logger LOG = System.getLogger(StageProcessor.class.getName());

    private final StagePlan<I> plan;
    private final TopicNames names;
    private final Map<String, Topic> inputs;
    private final Timer work;
    private final Counter rejected;
    private final Commits commits;
    private final StateCodec codec = new StateCodec();

    StageProcessor(StagePlan<I> plan, TopicNames names, MeterRegistry metrics, Commits commits) {
        this.commits = commits;
        this.plan = plan;
        this.names = names;
        this.inputs = plan.inputs().stream().collect(Collectors.toMap(names::of, topic -> topic));
        this.work = metrics.timer("kibitz.stage.work", "service", plan.service());
        this.rejected = metrics.counter("kibitz.dead.letters", "service", plan.service());
    }

    @Override
    public void process(Record<byte[], byte[]> record) {
        long began = System.nanoTime();
        RecordMetadata at = context().recordMetadata().orElseThrow();
        // The only topic read that is not an input is the one that holds the updates keyed by game.
        Topic from = inputs.getOrDefault(at.topic(), Topic.UPDATES);
        MemoryOutbox out = run(from, record);
        out.published().forEach(this::forward);
        if (!out.reports().isEmpty()) {
            rejected.increment();
            DeadLetter letter = origin(from, at, record).reject(plan.service(), String.join("; ", out.reports()));
            forward(new MemoryOutbox.Published(Topic.DEAD_LETTERS, letter));
        }
        if (!out.published().isEmpty() && !CloudEvents.isBackfill(record.headers())) {
            commits.commitSoon(context(), record.timestamp());
        }
        work.record(System.nanoTime() - began, TimeUnit.NANOSECONDS);
    }

    private MemoryOutbox run(Topic from, Record<byte[], byte[]> record) {
        PendingStore store = new PendingStore(context().getStateStore(StageTopology.STORE), codec);
        MemoryOutbox out = new MemoryOutbox();
        try {
            plan.stage().accept(from, read(record), store, out);
        } catch (KafkaException e) {
            // The store failed, not the record: Kafka Streams must start again from the last commit.
            throw e;
        } catch (IllegalArgumentException e) {
            return failed(String.valueOf(e.getMessage()));
        } catch (RuntimeException e) {
            LOG.log(System.Logger.Level.ERROR, "The " + plan.service() + " stage failed on a record", e);
            return failed(e.toString());
        }
        store.commit();
        return out;
    }

    private I read(Record<byte[], byte[]> record) {
        I input = CloudEvents.read(record.headers(), record.value(), plan.inputType());
        return input instanceof Update update && update.receivedAt() == null
                ? plan.inputType().cast(update.withReceivedAt(Instant.ofEpochMilli(record.timestamp())))
                : input;
    }

    private static MemoryOutbox failed(String cause) {
        MemoryOutbox out = new MemoryOutbox();
        out.report(cause);
        return out;
    }

    private void forward(MemoryOutbox.Published published) {
        Message message = published.message();
        context()
                .forward(new Record<>(
                        message.messageKey(),
                        published,
                        System.currentTimeMillis(),
                        CloudEvents.headers(published.topic(), message)));
    }

    private Origin origin(Topic from, RecordMetadata at, Record<byte[], byte[]> record) {
        String readAt = from == Topic.UPDATES ? CloudEvents.text(record.headers(), KeyByGame.READ_AT) : null;
        if (readAt == null) {
            return new Origin(at.topic(), at.partition(), at.offset(), record.key(), record.value());
        }
        String[] place = readAt.split("@", 2);
        return new Origin(
                names.of(from), Integer.parseInt(place[0]), Long.parseLong(place[1]), record.key(), record.value());
    }
}
