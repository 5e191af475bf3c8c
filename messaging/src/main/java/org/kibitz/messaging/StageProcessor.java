package org.kibitz.messaging;

import java.util.Map;
import java.util.stream.Collectors;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.streams.processor.api.Processor;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;
import org.apache.kafka.streams.processor.api.RecordMetadata;
import org.kibitz.events.Message;
import org.kibitz.events.Topic;

/** Hands each record of topics that are keyed already to a stage. */
@SuppressWarnings("NullAway.Init") // Kafka Streams calls init first.
final class StageProcessor<I extends Message>
        implements Processor<byte[], byte[], byte[], ProducerRecord<byte[], byte[]>> {
    private final StagePlan<I> plan;
    private final StageContext stage;
    private final StageStores stores;
    private final Map<String, Topic> inputs;
    private ProcessorContext<byte[], ProducerRecord<byte[], byte[]>> context;
    private StageTask<I> task;

    StageProcessor(StagePlan<I> plan, StageContext stage, StageStores stores) {
        this.plan = plan;
        this.stage = stage;
        this.stores = stores;
        inputs = plan.inputs().stream().collect(Collectors.toMap(stage.names()::of, topic -> topic));
    }

    @Override
    public void init(ProcessorContext<byte[], ProducerRecord<byte[], byte[]>> given) {
        context = given;
        task = new StageTask<>(plan, stage, stores, given);
    }

    @Override
    public void process(Record<byte[], byte[]> record) {
        RecordMetadata at = context.recordMetadata().orElseThrow();
        // A repartition topic holds the stage's only input under other keys.
        Topic from = inputs.getOrDefault(at.topic(), plan.inputs().get(0));
        long now = context.currentSystemTimeMs();
        StateExpiry expiry = task.expiry();
        if (expiry != null) {
            expiry.advanceTo(Math.min(now, record.timestamp()));
        }
        InputRecord source = InputRecord.of(record, at, now);
        I input = task.read(from, source);
        if (input != null) {
            task.run(from, input, source);
        }
    }

    @Override
    public void close() {
        task.close();
    }
}
