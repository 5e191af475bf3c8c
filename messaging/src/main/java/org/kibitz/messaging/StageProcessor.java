package org.kibitz.messaging;

import java.util.Map;
import java.util.stream.Collectors;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.streams.processor.api.Processor;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;
import org.apache.kafka.streams.processor.api.RecordMetadata;
import org.kibitz.events.Message;
import org.kibitz.events.Topic;

/** Hands each record of topics that are keyed already to a stage. */
@SuppressWarnings("NullAway.Init") // Kafka Streams calls init first.
final class StageProcessor<I extends Message> implements Processor<byte[], byte[], String, Outgoing> {
    private final StageSite<I> site;
    private final Map<String, Topic> inputs;
    private ProcessorContext<String, Outgoing> context;
    private StageTask<I> task;
    private Lead.Reader place;

    StageProcessor(StageSite<I> site) {
        this.site = site;
        this.inputs = site.plan().inputs().stream().collect(Collectors.toMap(site.names()::of, topic -> topic));
    }

    @Override
    public void init(ProcessorContext<String, Outgoing> given) {
        context = given;
        task = new StageTask<>(site, given);
        place = site.lead().reader();
    }

    @Override
    public void process(Record<byte[], byte[]> record) {
        RecordMetadata at = context.recordMetadata().orElseThrow();
        place.read(new TopicPartition(at.topic(), at.partition()), at.offset());
        // A topic that is no input holds the one input under other keys.
        Topic from = inputs.getOrDefault(at.topic(), site.plan().inputs().get(0));
        long now = context.currentSystemTimeMs();
        Expiry expiry = task.expiry();
        if (expiry != null) {
            expiry.reading(Math.min(now, record.timestamp()));
        }
        Arrival arrival = Arrival.of(record, at, now);
        I input = task.read(from, arrival);
        if (input != null) {
            task.run(from, input, arrival);
        }
    }

    @Override
    public void close() {
        place.close();
        task.close();
    }
}
