package org.kibitz.messaging;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.kafka.streams.processor.Cancellable;
import org.apache.kafka.streams.processor.PunctuationType;
import org.apache.kafka.streams.processor.api.ProcessingContext;
import org.jspecify.annotations.Nullable;

/**
 * Commits early for results that someone is waiting for. A result shows only once its transaction commits, and a commit
 * costs more CPU than a move does, so a stage commits rarely unless it is asked to, and then at most once an interval.
 */
final class Commits {
    private final Duration interval;
    private final AtomicLong lastAskedMs = new AtomicLong();

    Commits(Duration interval) {
        this.interval = interval;
    }

    Asker of(ProcessingContext task) {
        return new Asker(task);
    }

    /** One task's way to ask, for its own thread alone. */
    final class Asker {
        private final ProcessingContext task;
        private @Nullable Cancellable waiting;

        private Asker(ProcessingContext task) {
            this.task = task;
        }

        void commitSoon() {
            if (waiting != null) {
                return;
            }
            long now = task.currentSystemTimeMs();
            long wait = Math.min(lastAskedMs.get() + interval.toMillis() - now, interval.toMillis());
            if (wait <= 0) {
                commit(now);
            } else {
                waiting = task.schedule(Duration.ofMillis(wait), PunctuationType.WALL_CLOCK_TIME, this::commit);
            }
        }

        private void commit(long now) {
            // A timer left running would make an idle stage commit for ever.
            if (waiting != null) {
                waiting.cancel();
                waiting = null;
            }
            lastAskedMs.set(now);
            task.commit();
        }
    }
}
