package org.kibitz.dashboard.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.Game;
import org.kibitz.dashboard.channel.Channel;
import org.kibitz.dashboard.rules.KeptDelay;
import org.kibitz.dashboard.rules.Mark;
import org.kibitz.dashboard.view.GameView;
import org.kibitz.events.Alert;
import org.kibitz.events.DeepEval;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Mode;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Topic;
import org.kibitz.messaging.CloudEvents;
import org.kibitz.messaging.TopicNames;

/** The view's topics, and what a record of each does to it. */
final class ViewInputs {
    private static final System.Logger LOG = System.getLogger(ViewInputs.class.getName());
    private static final Duration LONGEST_DELIVERY = Duration.ofDays(1);
    private static final Duration LONGEST_DELAY = Duration.ofDays(365);

    private final GameView view;
    private final Upkeep upkeep;
    private final SavedDelays savedDelays;
    private final String sourcesTopic;
    private final List<List<String>> phases;
    private final Map<String, Consumer<ConsumerRecord<byte[], byte[]>>> readers;
    private final Timer delivery;
    private final Counter skipped;

    private record Source(@Nullable Long minDelayMs) {}

    ViewInputs(TopicNames names, GameView view, Upkeep upkeep, MeterRegistry metrics) {
        this.view = view;
        this.upkeep = upkeep;
        this.savedDelays = new SavedDelays(view.rules().leastDelays(), upkeep);
        this.sourcesTopic = names.prefix() + ".sources";
        this.phases = List.of(
                List.of(Orders.topic(names), sourcesTopic),
                List.of(names.of(Topic.MOVES), names.of(Topic.RECORDS)),
                List.of(names.of(Topic.DEEP_EVALS), names.of(Topic.ALERTS)));
        this.readers = Map.of(
                Orders.topic(names),
                this::order,
                sourcesTopic,
                this::source,
                names.of(Topic.MOVES),
                record -> view.accept(Topic.MOVES, read(record, GameEvent.class), written(record)),
                names.of(Topic.RECORDS),
                this::joined,
                names.of(Topic.DEEP_EVALS),
                record -> view.accept(read(record, DeepEval.class), written(record)),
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

    /** The topics in the order to read them: the rules, then the games, then what refers to the games' moves. */
    List<List<String>> phases() {
        return phases;
    }

    String sourcesTopic() {
        return sourcesTopic;
    }

    void apply(ConsumerRecord<byte[], byte[]> record) {
        try {
            requireNonNull(readers.get(record.topic())).accept(record);
        } catch (IllegalArgumentException e) {
            skipped.increment();
            LOG.log(
                    System.Logger.Level.WARNING,
                    "Skipped " + record.topic() + "-" + record.partition() + " at offset " + record.offset() + ": "
                            + String.valueOf(e.getMessage()).replaceAll("\\p{Cntrl}", " "));
        }
    }

    void eraseDeleted() {
        view.deleted().forEach(gameId -> upkeep.erase(Topic.GAMES, gameId));
    }

    void saveDelays() {
        savedDelays.save();
    }

    private void joined(ConsumerRecord<byte[], byte[]> record) {
        GameEvent event = read(record, GameEvent.class);
        boolean taken = view.accept(Topic.RECORDS, event, written(record));
        if (!view.caughtUp()) {
            return;
        }
        Game game = view.peek(event.gameId());
        if (game == null
                ? view.rules().concealsGame(event.gameId(), true)
                : view.rules().conceals(game, true)) {
            upkeep.erase(Topic.GAMES, event.gameId());
        }
        if (taken && event instanceof PlyRecord && event.mode() == Mode.LIVE) {
            time(event.receivedAt());
        }
    }

    private void order(ConsumerRecord<byte[], byte[]> record) {
        String key = key(record);
        if (key.startsWith(Orders.CHANNELS)) {
            view.putChannel(
                    key.substring(Orders.CHANNELS.length()),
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
        Mark mark = Mark.parse(key);
        view.change(rules -> rules.set(mark, record.value() != null));
        if (mark.effect() == Mark.Effect.DELETED && view.caughtUp()) {
            eraseDeleted();
        }
    }

    private void source(ConsumerRecord<byte[], byte[]> record) {
        String name = key(record);
        if (record.value() == null) {
            view.rules().leastDelays().remove(name, written(record));
            return;
        }
        long ms = requireNonNullElse(read(record, Source.class).minDelayMs(), 0L);
        view.change(rules -> rules.setLeastDelay(name, Duration.ofMillis(Math.min(ms, LONGEST_DELAY.toMillis()))));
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
