package org.kibitz.dashboard.shell;

import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import org.kibitz.dashboard.api.Pins;
import org.kibitz.dashboard.disk.Disk;
import org.kibitz.dashboard.view.GameView;

/** Keeps time for the view, on threads of its own, so that delayed streams go on while Kafka is away. */
@Singleton
class Ticker {
    private static final System.Logger LOG = System.getLogger(Ticker.class.getName());
    private static final long TICK_MS = 100;
    private static final long PIN_MS = 1_000;
    private static final long RECLAIM_MS = 300_000;
    private static final long REVIEW_MS = 500;
    private static final long FIND_REVIEWERS_MS = 3_000;

    /** The pause between two games of an older archive that are indexed, which leaves the view free for live moves. */
    private static final long INDEX_MS = 10;

    /** The tick, and one thread for each step that can take long: reclaiming, and the two that may wait for Kafka. */
    private final ScheduledExecutorService timer =
            Executors.newScheduledThreadPool(4, work -> new Thread(work, "kibitz-dashboard-ticker"));

    @SuppressWarnings("FutureReturnValueIgnored") // The tasks never end, and log their own failures.
    void start(@Observes StartupEvent event, GameView view, Pins pins, ReviewRequests reviews, Disk disk) {
        every(TICK_MS, view::tick);
        every(PIN_MS, () -> pins.renew(view.watched()));
        every(FIND_REVIEWERS_MS, reviews::findInstances);
        every(REVIEW_MS, reviews::send);
        indexOlderGames(view);
        every(RECLAIM_MS, disk::reclaim);
    }

    void stop(@Observes ShutdownEvent event) {
        timer.shutdownNow();
    }

    private void indexOlderGames(GameView view) {
        AtomicReference<Future<?>> task = new AtomicReference<>();
        task.set(every(INDEX_MS, () -> {
            Future<?> own = task.get();
            if (own != null && view.caughtUp() && !view.reviews().indexOlderGame()) {
                own.cancel(false);
            }
        }));
    }

    private Future<?> every(long ms, Runnable work) {
        AtomicBoolean failing = new AtomicBoolean();
        return timer.scheduleWithFixedDelay(
                () -> {
                    try {
                        work.run();
                        failing.set(false);
                    } catch (RuntimeException e) {
                        if (!failing.getAndSet(true) && !timer.isShutdown()) {
                            LOG.log(System.Logger.Level.ERROR, "A timed step of the dashboard failed", e);
                        }
                    }
                },
                ms,
                ms,
                TimeUnit.MILLISECONDS);
    }
}
