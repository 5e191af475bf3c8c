package org.kibitz.eval.shell;

import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The thread that reads one mode's events. After a failure it starts again from the last commit. */
final class Lane {
    private static final System.Logger LOG = System.getLogger(Lane.class.getName());
    private static final Duration RESTART_PAUSE = Duration.ofSeconds(1);

    private final String name;
    private final String topic;
    private final Supplier<Reading> readings;
    private final Thread thread;
    private final CountDownLatch stopping = new CountDownLatch(1);
    private volatile @Nullable Reading current;

    Lane(String name, String topic, Supplier<Reading> readings) {
        this.name = name;
        this.topic = topic;
        this.readings = readings;
        this.thread = new Thread(this::run, "kibitz-eval-" + name);
        thread.setDaemon(true);
    }

    String name() {
        return name;
    }

    void start() {
        thread.start();
    }

    boolean isReady() {
        Reading reading = current;
        return reading != null && reading.hasJoined();
    }

    boolean hasEnded() {
        return thread.getState() == Thread.State.TERMINATED;
    }

    /** The records read whose results Kafka does not hold yet. */
    int open() {
        Reading reading = current;
        return reading == null ? 0 : reading.open();
    }

    /** Returns at once. */
    void stop() {
        stopping.countDown();
    }

    /** @param deadline on the scale of {@link System#nanoTime} */
    void awaitEnd(long deadline) throws InterruptedException {
        TimeUnit.NANOSECONDS.timedJoin(thread, deadline - System.nanoTime());
    }

    private void run() {
        try {
            do {
                readUntilFailure();
            } while (!stopping.await(RESTART_PAUSE.toMillis(), TimeUnit.MILLISECONDS));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void readUntilFailure() throws InterruptedException {
        try (Reading reading = readings.get()) {
            current = reading;
            reading.subscribe(topic);
            while (stopping.getCount() > 0) {
                reading.step();
            }
        } catch (CancellationException enginesClosed) {
            // They close only as the process ends, which may be before this lane is told.
            stop();
        } catch (RuntimeException e) {
            if (stopping.getCount() > 0) {
                LOG.log(Level.WARNING, "The eval service's " + name + " lane starts again from its last commit: " + e);
            }
        } finally {
            current = null;
        }
    }
}
