package org.kibitz.eval.shell;

import java.time.Duration;
import java.util.Locale;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.jspecify.annotations.Nullable;
import org.kibitz.eval.Evaluated;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Mode;
import org.kibitz.messaging.CloudEvents;

/** A record of the moves topic, with either its event or the reason why it cannot be used. */
record Item(ConsumerRecord<byte[], byte[]> record, @Nullable GameEvent event, String fault) {

    /**
     * Null if the record is the other lane's. Both lanes see every record and decide from the record alone, so exactly
     * one takes it: the lane of its header, else that of its event, else backfill.
     */
    static @Nullable Item read(ConsumerRecord<byte[], byte[]> record, Mode lane) {
        Mode marked = markedMode(record);
        if (marked != null && marked != lane) {
            return null;
        }
        GameEvent event;
        try {
            event = CloudEvents.read(record.headers(), record.value(), GameEvent.class);
        } catch (IllegalArgumentException e) {
            return marked == lane || lane == Mode.BACKFILL
                    ? new Item(record, null, String.valueOf(e.getMessage()))
                    : null;
        }
        if (event.mode() == lane) {
            return new Item(record, event, "");
        }
        // In this lane it could overtake the rest of its game.
        return marked == null
                ? null
                : new Item(record, null, CloudEvents.MODE + " is " + name(lane) + " but mode is " + name(event.mode()));
    }

    static String name(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT);
    }

    Item with(Evaluated outcome) {
        String error = outcome.error();
        return error == null ? new Item(record, outcome.event(), "") : rejected(error);
    }

    Item rejected(String cause) {
        return new Item(record, null, cause);
    }

    /** Since the record was written; not since {@code receivedAt}, which a correction or a producer may set far back. */
    Duration age(long nowMs) {
        return Duration.ofMillis(record.timestamp() < 0 ? 0 : Math.max(0, nowMs - record.timestamp()));
    }

    private static @Nullable Mode markedMode(ConsumerRecord<byte[], byte[]> record) {
        String header = CloudEvents.text(record.headers(), CloudEvents.MODE);
        if ("live".equals(header)) {
            return Mode.LIVE;
        }
        return "backfill".equals(header) ? Mode.BACKFILL : null;
    }
}
