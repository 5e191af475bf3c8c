package org.kibitz.dashboard.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.channel.Channel;
import org.kibitz.dashboard.rules.KeptDelay;
import org.kibitz.dashboard.rules.Mark;
import org.kibitz.dashboard.view.GameView;
import org.kibitz.events.Alert;
import org.kibitz.events.BadJsonException;
import org.kibitz.events.DeepEval;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Json;
import org.kibitz.events.Mode;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Start;
import org.kibitz.events.Topic;
import org.kibitz.messaging.CloudEvents;
import org.kibitz.messaging.TopicNames;

/** The view's topics, and what a record of each does to it. */
public final class ViewInputs {
    private static final byte[] OWN_BEGINNING = "{\"kind\":\"".getBytes(UTF_8);
    private static final Duration LONGEST_DELIVERY = Duration.ofDays(1);
    private static final Duration LONGEST_DELAY = Duration.ofDays(365);

    private final GameView view;
    private final GameTombstones tombstones;
    private final SavedDelays savedDelays;
    private final String sourcesTopic;
    private final List<List<String>> phases;
    private final List<String> topics;
    private final Map<String, Consumer<ConsumerRecord<byte[], byte[]>>> readers;
    private final Timer delivery;
    private final Counter skipped;

    private record Source(
            @Nullable Long minDelayMs, @Nullable String label) {}

    ViewInputs(TopicNames names, GameView view, Upkeep upkeep, MeterRegistry metrics) {
        this.view = view;
        this.tombstones = new GameTombstones(upkeep, System::nanoTime);
        this.savedDelays = new SavedDelays(view.rules().leastDelays(), upkeep);
        this.sourcesTopic = sourcesTopic(names);
        this.phases = List.of(
                List.of(OperatorCommandLog.topic(names), sourcesTopic),
                List.of(names.of(Topic.RECORDS)),
                List.of(names.of(Topic.MOVES)),
                List.of(names.of(Topic.DEEP_EVALS), names.of(Topic.ALERTS)));
        this.topics = phases.stream().flatMap(List::stream).toList();
        this.readers = Map.of(
                OperatorCommandLog.topic(names),
                this::order,
                sourcesTopic,
                this::source,
                names.of(Topic.MOVES),
                elsewhereReported(this::moved),
                names.of(Topic.RECORDS),
                this::joined,
                names.of(Topic.DEEP_EVALS),
                elsewhereReported(this::deepened),
                names.of(Topic.ALERTS),
                record -> view.accept(read(record, Alert.class), written(record)));
        this.delivery = Timer.builder("kibitz.dashboard.delivery")
                .description("From ingest getting a live move until its whole record is handed to the event streams")
                .publishPercentileHistogram()
                .register(metrics);
        this.skipped = Counter.builder("kibitz.dashboard.skipped")
                .description("Records that the view could not read")
                .register(metrics);
    }

    /** The topics in the order to read them: the rules, the joined games, what is ahead of those, then what refers to moves. */
    List<List<String>> phases() {
        return phases;
    }

    public static String sourcesTopic(TopicNames names) {
        return names.prefix() + ".sources";
    }

    String sourcesTopic() {
        return sourcesTopic;
    }

    List<String> topics() {
        return topics;
    }

    /** Whether what the topic brings is kept on disk. The rules are not, and are read anew at every start. */
    boolean archived(String topic) {
        return !phases.get(0).contains(topic);
    }

    /** @throws IllegalArgumentException for a record that belongs in the dead letters */
    void apply(ConsumerRecord<byte[], byte[]> record) {
        try {
            requireNonNull(readers.get(record.topic())).accept(record);
        } catch (IllegalArgumentException e) {
            skipped.increment();
            throw e;
        }
    }

    /** Obeys the deletions that are new since the last call. */
    void eraseDeleted() {
        if (view.eraseDeleted()) {
            view.deleted().forEach(tombstones::write);
        }
        tombstones.repeatDue(view::deleted);
    }

    void saveDelays() {
        savedDelays.save();
    }

    /** For a topic whose bad records a stage puts in the dead letters. */
    private Consumer<ConsumerRecord<byte[], byte[]>> elsewhereReported(
            Consumer<ConsumerRecord<byte[], byte[]>> reader) {
        return record -> {
            try {
                reader.accept(record);
            } catch (IllegalArgumentException e) {
                skipped.increment();
            }
        };
    }

    /** Nobody is waiting for a move of a game that is over, so only its start is shown ahead of the join. */
    private void moved(ConsumerRecord<byte[], byte[]> record) {
        if ("backfill".equals(CloudEvents.text(record.headers(), CloudEvents.MODE))
                && "org.kibitz.move".equals(CloudEvents.text(record.headers(), "ce_type"))) {
            return;
        }
        GameEvent event = read(record, GameEvent.class);
        if (event.mode() == Mode.LIVE || event instanceof Start) {
            view.accept(Topic.MOVES, event, json(record, event), written(record));
        }
    }

    private void joined(ConsumerRecord<byte[], byte[]> record) {
        GameEvent event = read(record, GameEvent.class);
        boolean taken = view.accept(Topic.RECORDS, event, json(record, event), written(record));
        if (!view.caughtUp()) {
            return;
        }
        if (!taken && view.deleted(event.gameId())) {
            tombstones.write(event.gameId());
        }
        if (taken && event instanceof PlyRecord && event.mode() == Mode.LIVE) {
            time(event.receivedAt());
        }
    }

    /** The join publishes a game again after a deep result, even a deleted one. */
    private void deepened(ConsumerRecord<byte[], byte[]> record) {
        DeepEval result = read(record, DeepEval.class);
        view.accept(result, written(record));
        if (view.caughtUp() && view.deleted(result.gameId())) {
            tombstones.write(result.gameId());
        }
    }

    private void order(ConsumerRecord<byte[], byte[]> record) {
        String key = key(record);
        if (key.startsWith(OperatorCommandLog.CHANNELS)) {
            view.putChannel(
                    key.substring(OperatorCommandLog.CHANNELS.length()),
                    record.value() == null ? null : read(record, Channel.class));
            return;
        }
        if (key.startsWith(SavedDelays.KEYS)) {
            // A running instance learns of a removal from the topic of sources.
            if (!view.caughtUp()) {
                savedDelays.readBack(
                        key.substring(SavedDelays.KEYS.length()),
                        record.value() == null ? null : read(record, KeptDelay.class));
            }
            return;
        }
        Set<String> spared = new HashSet<>();
        if (record.value() != null) {
            read(record, ObjectNode.class).path("spared").forEach(id -> spared.add(id.asText()));
        }
        Mark mark = Mark.parse(key).sparing(spared);
        view.change(rules -> rules.set(mark, record.value() != null));
    }

    private void source(ConsumerRecord<byte[], byte[]> record) {
        String name = key(record);
        if (record.value() == null) {
            view.rules().leastDelays().remove(name, written(record));
            view.change(rules -> rules.labels().set(name, null));
            return;
        }
        Source source = readSource(record);
        long ms = requireNonNullElse(source.minDelayMs(), 0L);
        view.change(rules -> rules.setLeastDelay(name, Duration.ofMillis(Math.min(ms, LONGEST_DELAY.toMillis()))));
        view.change(rules -> rules.labels().set(name, source.label()));
    }

    private static Source readSource(ConsumerRecord<byte[], byte[]> record) {
        try {
            return read(record, Source.class);
        } catch (BadJsonException e) {
            // The parser's own words are left out, as they can quote a password.
            throw new IllegalArgumentException("it is not the JSON of a source");
        }
    }

    /** The record's own bytes if a service wrote them, since they are then what writing the event again would give. */
    private static byte[] json(ConsumerRecord<byte[], byte[]> record, GameEvent event) {
        byte[] value = record.value();
        int length = OWN_BEGINNING.length;
        boolean own = event.messageId().equals(CloudEvents.text(record.headers(), "ce_id"))
                && Arrays.equals(value, 0, length, OWN_BEGINNING, 0, length);
        for (int i = 0; own && i < value.length; i++) {
            own = value[i] != '\n' && value[i] != '\r';
        }
        return own ? value : Json.write(event);
    }

    private void time(Instant receivedAt) {
        Instant now = Instant.now();
        // A producer may give any time at all, even one too far off for the timer's arithmetic.
        if (!receivedAt.isAfter(now) && receivedAt.isAfter(now.minus(LONGEST_DELIVERY))) {
            delivery.record(Duration.between(receivedAt, now));
        }
    }

    private static String key(ConsumerRecord<byte[], byte[]> record) {
        if (record.key() == null) {
            throw new IllegalArgumentException("it has no key");
        }
        return new String(record.key(), UTF_8);
    }

    private static <T> T read(ConsumerRecord<byte[], byte[]> record, Class<T> type) {
        return CloudEvents.read(record.headers(), record.value(), type);
    }

    private static Instant written(ConsumerRecord<byte[], byte[]> record) {
        return record.timestamp() < 0 ? Instant.now() : Instant.ofEpochMilli(record.timestamp());
    }
}
