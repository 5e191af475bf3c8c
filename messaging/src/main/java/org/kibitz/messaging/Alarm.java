package org.kibitz.messaging;

import java.time.Duration;
import java.util.function.LongConsumer;
import org.apache.kafka.streams.processor.Cancellable;
import org.apache.kafka.streams.processor.PunctuationType;
import org.apache.kafka.streams.processor.api.ProcessingContext;
import org.jspecify.annotations.Nullable;

/** A timer that rings once, on the task's thread. One left running would make an idle stage commit for ever. */
final class Alarm {
    private final ProcessingContext task;
    private final LongConsumer ring;
    private @Nullable Cancellable schedule;

    /** @param ring is given the time, and may set the alarm again */
    Alarm(ProcessingContext task, LongConsumer ring) {
        this.task = task;
        this.ring = ring;
    }

    /** Does nothing if it is set already. */
    void set(long delayMs) {
        if (schedule == null) {
            schedule = task.schedule(Duration.ofMillis(delayMs), PunctuationType.WALL_CLOCK_TIME, now -> {
                cancel();
                ring.accept(now);
            });
        }
    }

    void cancel() {
        if (schedule != null) {
            schedule.cancel();
            schedule = null;
        }
    }
}
