package org.kibitz.messaging;

import java.time.Duration;
import org.apache.kafka.streams.processor.Cancellable;
import org.apache.kafka.streams.processor.PunctuationType;
import org.apache.kafka.streams.processor.api.ProcessingContext;
import org.jspecify.annotations.Nullable;

/**
 * Commits early for results that someone is waiting for. A result shows only once its transaction commits, and a commit
 * costs far more than a move does, so a stage commits rarely unless it is asked to. A busy stage works for a whole
 * interval between two commits, however long they take. Otherwise slow commits would leave time for one record each.
 */
final class Commits {
    /** After so long with no commit asked for, the next result is committed at once. */
    private static final long QUIET_MS = 1_000;

    /** A stage that reads records this old is catching up, and does so fastest with its regular commits alone. */
    private static final long BEHIND_MS = 2_000;

    private final Duration interval;

    /** A thread's tasks share one transaction, so one commit serves them all. */
    private final ThreadLocal<Turn> turns = ThreadLocal.withInitial(Turn::new);

    private static final class Turn {
        long askedMs;
        boolean owed;
        long dueMs;
    }

    Commits(Duration interval) {
        this.interval = interval;
    }

    /** @param writtenMs the timestamp of the record that gave the result */
    void commitSoon(ProcessingContext task, long writtenMs) {
        long now = task.currentSystemTimeMs();
        Turn turn = turns.get();
        if (now - writtenMs > BEHIND_MS) {
            return;
        }
        if (turn.owed) {
            // The timer is lost if its task has moved to another instance.
            commitIfDue(task, turn, now);
        } else if (now - turn.askedMs > QUIET_MS) {
            commit(task, turn, now);
        } else {
            turn.owed = true;
            turn.dueMs = now + interval.toMillis();
            new Timer(task, turn).start();
        }
    }

    private static void commitIfDue(ProcessingContext task, Turn turn, long now) {
        if (turn.owed && now >= turn.dueMs) {
            commit(task, turn, now);
        }
    }

    private static void commit(ProcessingContext task, Turn turn, long now) {
        turn.owed = false;
        turn.askedMs = now;
        task.commit();
    }

    /** Fires once, since a timer left running would make an idle stage commit for ever. */
    private final class Timer {
        private final ProcessingContext task;
        private final Turn turn;
        private @Nullable Cancellable schedule;

        Timer(ProcessingContext task, Turn turn) {
            this.task = task;
            this.turn = turn;
        }

        void start() {
            schedule = task.schedule(interval, PunctuationType.WALL_CLOCK_TIME, this::fire);
        }

        private void fire(long now) {
            if (schedule != null) {
                schedule.cancel();
            }
            commitIfDue(task, turn, now);
        }
    }
}
