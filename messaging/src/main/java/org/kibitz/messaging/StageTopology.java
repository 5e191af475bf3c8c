package org.kibitz.messaging;

import io.micrometer.core.instrument.MeterRegistry;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.streams.StreamsBuilder;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.kstream.Consumed;
import org.apache.kafka.streams.kstream.KStream;
import org.apache.kafka.streams.kstream.Named;
import org.apache.kafka.streams.kstream.Produced;
import org.apache.kafka.streams.kstream.Repartitioned;
import org.apache.kafka.streams.state.Stores;
import org.kibitz.events.Json;
import org.kibitz.events.Message;
import org.kibitz.events.Topic;
import org.kibitz.stage.MemoryOutbox;

/** The Kafka Streams topology around a stage. The names given here are those of stored topics: never change one. */
final class StageTopology {
    static final String STORE = "state";

    private StageTopology() {}

    static <I extends Message> Topology build(
            StagePlan<I> plan, TopicNames names, MeterRegistry metrics, Commits commits) {
        StreamsBuilder builder = new StreamsBuilder();
        builder.addStateStore(
                Stores.keyValueStoreBuilder(Stores.persistentKeyValueStore(STORE), Serdes.String(), Serdes.ByteArray())
                        .withCachingEnabled());
        KStream<byte[], byte[]> input = builder.stream(
                plan.inputs().stream().map(names::of).toList(),
                Consumed.with(Serdes.ByteArray(), Serdes.ByteArray())
                        .withTimestampExtractor((record, partitionTime) -> Math.max(record.timestamp(), 0)));
        if (plan.inputs().contains(Topic.UPDATES)) {
            input = input.process(() -> new KeyByGame(commits), Named.as("key-by-game"))
                    .repartition(Repartitioned.with(Serdes.ByteArray(), Serdes.ByteArray())
                            .withName("by-game"));
        }
        input.process(() -> new StageProcessor<>(plan, names, metrics, commits), Named.as(plan.service()), STORE)
                .to(
                        (key, value, context) -> names.of(value.topic()),
                        Produced.with(
                                Serdes.String(),
                                Serdes.<MemoryOutbox.Published>serdeFrom(
                                        (topic, value) -> Json.write(value.message()), (topic, bytes) -> {
                                            throw new UnsupportedOperationException("a sink only writes");
                                        })));
        return builder.build();
    }
}
