package org.kibitz.messaging;

import java.time.Duration;
import java.util.function.LongConsumer;
import org.apache.kafka.streams.processor.Cancellable;
import org.apache.kafka.streams.processor.PunctuationType;
import org.apache.kafka.streams.processor.api.ProcessingContext;
import org.jspecify.annotations.Nullable;

/** Fires once, on the task's thread. A periodic punctuator would keep an idle stage committing. */
final class OneShotTimer {
    private final ProcessingContext task;
    private final LongConsumer callback;
    private @Nullable Cancellable schedule;

    /** @param callback is given the time, and may start the timer again */
    OneShotTimer(ProcessingContext task, LongConsumer callback) {
        this.task = task;
        this.callback = callback;
    }

    /** Does nothing if it is running already. */
    void start(long delayMs) {
        if (schedule == null) {
            schedule = task.schedule(Duration.ofMillis(delayMs), PunctuationType.WALL_CLOCK_TIME, now -> {
                cancel();
                callback.accept(now);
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
