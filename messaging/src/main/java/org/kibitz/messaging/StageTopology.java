package org.kibitz.messaging;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.streams.KeyValue;
import org.apache.kafka.streams.StreamsBuilder;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.kstream.Consumed;
import org.apache.kafka.streams.kstream.KStream;
import org.apache.kafka.streams.kstream.Produced;
import org.apache.kafka.streams.kstream.Repartitioned;
import org.kibitz.events.Message;
import org.kibitz.events.Topic;

/** The Kafka Streams topology around a stage. The names given here are those of stored topics: never change one. */
public final class StageTopology {
    static final String STORE = "state";
    static final String BY_GAME = "by-game";
    static final String BY_PLAYER = "by-player";
    static final String GAMES = "games";
    static final String LEDGERS = "ledgers";

    private StageTopology() {}

    public static <I extends Message> Topology build(
            StagePlan<I> plan, TopicNames names, Duration retention, MeterRegistry metrics, Lead lead) {
        StreamsBuilder builder = new StreamsBuilder();
        StagePlan<?> second = plan.byPlayer();
        StageSite<I> site = new StageSite<>(plan, second == null ? STORE : GAMES, names, retention, metrics, lead);
        builder.addStateStore(new HeldStateBuilder(site.store()));
        KStream<byte[], byte[]> input = builder.stream(
                plan.inputs().stream().map(names::of).toList(),
                Consumed.with(Serdes.ByteArray(), Serdes.ByteArray())
                        .withTimestampExtractor((record, partitionTime) -> Math.max(record.timestamp(), 0)));
        KStream<String, Outgoing> output =
                plan.inputs().contains(Topic.UPDATES) ? updates(input, site) : run(input, site);
        if (second == null) {
            publish(output, names);
            return builder.build();
        }
        builder.addStateStore(new HeldStateBuilder(LEDGERS));
        publish(output.filter((key, value) -> value.topic() == Topic.DEAD_LETTERS), names);
        KStream<byte[], byte[]> byPlayer = output.filter((key, value) -> value.topic() != Topic.DEAD_LETTERS)
                .map((key, value) -> KeyValue.pair(key.getBytes(UTF_8), value.bytes()))
                .repartition(keyed(BY_PLAYER));
        publish(run(byPlayer, new StageSite<>(second, LEDGERS, names, null, metrics, lead)), names);
        return builder.build();
    }

    private static <I extends Message> KStream<String, Outgoing> updates(
            KStream<byte[], byte[]> input, StageSite<I> site) {
        LiveTraffic live = new LiveTraffic();
        return input.process(KeyByGame::new)
                .repartition(keyed(BY_GAME))
                .process(() -> new UpdateProcessor<>(site, live), site.store());
    }

    private static <I extends Message> KStream<String, Outgoing> run(KStream<byte[], byte[]> input, StageSite<I> site) {
        return input.process(() -> new StageProcessor<>(site), site.store());
    }

    private static Repartitioned<byte[], byte[]> keyed(String name) {
        return Repartitioned.with(Serdes.ByteArray(), Serdes.ByteArray()).withName(name);
    }

    private static void publish(KStream<String, Outgoing> output, TopicNames names) {
        output.to(
                (key, value, context) -> names.of(value.topic()),
                Produced.with(
                        Serdes.String(), Serdes.<Outgoing>serdeFrom((topic, value) -> value.bytes(), (topic, bytes) -> {
                            throw new UnsupportedOperationException("a sink only writes");
                        })));
    }
}
