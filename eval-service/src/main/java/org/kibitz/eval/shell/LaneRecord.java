package org.kibitz.eval.shell;

import java.time.Duration;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Mode;
import org.kibitz.messaging.CloudEvents;

/**
 * A record of the moves topic that belongs to one lane.
 *
 * @param event null if the record cannot be used
 * @param fault why it cannot; otherwise empty
 */
record LaneRecord(
        ConsumerRecord<byte[], byte[]> record, @Nullable GameEvent event, String fault) {
    /**
     * Null if the record is the other lane's. Both lanes see every record and decide from the record alone, so exactly
     * one takes it: the lane of its header, else that of its event, else backfill.
     */
    static @Nullable LaneRecord read(ConsumerRecord<byte[], byte[]> record, Mode lane) {
        Mode marked = markedMode(record);
        if (marked != null && marked != lane) {
            return null;
        }
        GameEvent event;
        try {
            event = CloudEvents.read(record.headers(), record.value(), GameEvent.class);
        } catch (IllegalArgumentException e) {
            return marked == lane || lane == Mode.BACKFILL
                    ? new LaneRecord(record, null, String.valueOf(e.getMessage()))
                    : null;
        }
        if (event.mode() == lane) {
            return new LaneRecord(record, event, "");
        }
        // In this lane it could overtake the rest of its game.
        String fault =
                CloudEvents.MODE + " is " + LaneMetrics.label(lane) + " but mode is " + LaneMetrics.label(event.mode());
        return marked == null ? null : new LaneRecord(record, null, fault);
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
