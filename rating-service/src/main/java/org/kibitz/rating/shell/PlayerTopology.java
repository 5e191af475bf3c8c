package org.kibitz.rating.shell;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.BiConsumer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.streams.StreamsBuilder;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.kstream.Consumed;
import org.apache.kafka.streams.kstream.Named;
import org.apache.kafka.streams.kstream.Produced;
import org.apache.kafka.streams.kstream.Repartitioned;
import org.apache.kafka.streams.processor.api.ContextualProcessor;
import org.apache.kafka.streams.processor.api.Record;
import org.apache.kafka.streams.processor.api.RecordMetadata;
import org.apache.kafka.streams.state.KeyValueStore;
import org.apache.kafka.streams.state.Stores;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Json;
import org.kibitz.events.Topic;
import org.kibitz.messaging.CloudEvents;
import org.kibitz.messaging.TopicNames;
import org.kibitz.rating.player.Ledger;
import org.kibitz.rating.player.PlayedGame;
import org.kibitz.rating.player.Scorer;
import org.kibitz.stage.MemoryOutbox;
import org.kibitz.stage.Stage;
import org.kibitz.stage.Store;

/** Ratings by game become results by player. The names given here are those of stored topics: never change one. */
final class PlayerTopology {
    private static final System.Logger LOG = System.getLogger(PlayerTopology.class.getName());
    private static final String GAMES = "games";
    private static final String LEDGERS = "ledgers";

    private PlayerTopology() {}

    static Topology build(TopicNames names, Ledger ledger) {
        StreamsBuilder builder = new StreamsBuilder();
        for (String store : List.of(GAMES, LEDGERS)) {
            builder.addStateStore(Stores.keyValueStoreBuilder(
                            Stores.persistentKeyValueStore(store), Serdes.String(), Serdes.ByteArray())
                    .withCachingEnabled());
        }
        builder.stream(
                        names.of(Topic.RATINGS),
                        Consumed.with(Serdes.String(), Serdes.ByteArray())
                                .withTimestampExtractor((record, partitionTime) -> Math.max(record.timestamp(), 0)))
                .process(() -> new Step<>(new Scorer(), GameEvent.class, GAMES), Named.as("scorer"), GAMES)
                .mapValues(published -> Json.write(published.message()), Named.as("played"))
                .repartition(
                        Repartitioned.with(Serdes.String(), Serdes.ByteArray()).withName("by-player"))
                .process(() -> new Step<>(ledger, PlayedGame.class, LEDGERS), Named.as("ledger"), LEDGERS)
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

    /** Hands each record to a stage. One that cannot be used is skipped: the dashboard's join has made it a dead letter. */
    private static final class Step<I> extends ContextualProcessor<String, byte[], String, MemoryOutbox.Published>
            implements Store {
        private final Stage<I> stage;
        private final Class<I> input;
        private final String storeName;

        Step(Stage<I> stage, Class<I> input, String storeName) {
            this.stage = stage;
            this.input = input;
            this.storeName = storeName;
        }

        @Override
        public void process(Record<String, byte[]> record) {
            MemoryOutbox out = new MemoryOutbox();
            try {
                stage.accept(Topic.RATINGS, CloudEvents.read(record.headers(), record.value(), input), this, out);
            } catch (KafkaException e) {
                // The store failed, not the record: Kafka Streams must start again from the last commit.
                throw e;
            } catch (RuntimeException e) {
                RecordMetadata at = context().recordMetadata().orElseThrow();
                LOG.log(
                        System.Logger.Level.WARNING,
                        "The players leave out " + at.topic() + "-" + at.partition() + "@" + at.offset() + ": "
                                + String.valueOf(e.getMessage()).replaceAll("\\p{Cntrl}", " "));
                return;
            }
            for (MemoryOutbox.Published each : out.published()) {
                context()
                        .forward(new Record<>(
                                each.message().messageKey(), each, System.currentTimeMillis(), headers(each)));
            }
        }

        @Override
        public <V> @Nullable V get(String key, Class<V> type) {
            byte[] json = store().get(key);
            return json == null ? null : Json.read(json, type);
        }

        @Override
        public void put(String key, Object value) {
            store().put(key, Json.write(value));
        }

        @Override
        public void delete(String key) {
            store().put(key, null);
        }

        private KeyValueStore<String, byte[]> store() {
            return context().getStateStore(storeName);
        }
    }

    private static Headers headers(MemoryOutbox.Published published) {
        Headers headers = new RecordHeaders();
        BiConsumer<String, String> add = (name, value) -> headers.add(name, value.getBytes(StandardCharsets.UTF_8));
        add.accept("ce_specversion", "1.0");
        add.accept("ce_id", published.message().messageId());
        add.accept("ce_source", "/kibitz/" + published.topic().shortName());
        add.accept("ce_type", "org.kibitz." + published.message().messageType());
        add.accept("ce_formatversion", "1");
        add.accept("content-type", "application/json");
        return headers;
    }
}
