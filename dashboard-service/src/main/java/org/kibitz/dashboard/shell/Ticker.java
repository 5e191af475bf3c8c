package org.kibitz.dashboard.shell;

import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.kibitz.dashboard.disk.Disk;
import org.kibitz.dashboard.view.GameView;

/** Keeps time for the view, on threads of its own, so that delayed streams go on while Kafka is away. */
@Singleton
class Ticker {
    private static final System.Logger LOG = System.getLogger(Ticker.class.getName());
    private static final long TICK_MS = 100;
    private static final long PIN_MS = 1_000;
    private static final long RECLAIM_MS = 300_000;

    /** Two threads, since reclaiming can take long. */
    private final ScheduledExecutorService timer =
            Executors.newScheduledThreadPool(2, work -> new Thread(work, "kibitz-dashboard-ticker"));

    void start(@Observes StartupEvent event, GameView view, Pins pins, Disk disk) {
        every(TICK_MS, view::tick);
        every(PIN_MS, () -> pins.renew(view.watched()));
        every(RECLAIM_MS, disk::reclaim);
    }

    void stop(@Observes ShutdownEvent event) {
        timer.shutdownNow();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The task never ends, and logs its own failures.
    private void every(long ms, Runnable work) {
        AtomicBoolean failing = new AtomicBoolean();
        timer.scheduleWithFixedDelay(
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
