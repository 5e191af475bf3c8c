package org.kibitz.dashboard.shell;

import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.kibitz.dashboard.view.GameView;

/** Keeps time for the view, on a thread of its own, so that delayed streams go on while Kafka is away. */
@Singleton
class Ticker {
    private static final System.Logger LOG = System.getLogger(Ticker.class.getName());
    private static final long TICK_MS = 100;
    private static final long PIN_MS = 1_000;

    private final ScheduledExecutorService timer =
            Executors.newSingleThreadScheduledExecutor(work -> new Thread(work, "kibitz-dashboard-ticker"));

    void start(@Observes StartupEvent event, GameView view, Pins pins) {
        every(TICK_MS, view::tick);
        every(PIN_MS, () -> pins.renew(view.watched()));
    }

    void stop(@Observes ShutdownEvent event) {
        timer.shutdownNow();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The task never ends, and logs its own failures.
    private void every(long ms, Runnable work) {
        timer.scheduleWithFixedDelay(
                () -> {
                    try {
                        work.run();
                    } catch (RuntimeException e) {
                        LOG.log(System.Logger.Level.ERROR, "A timed step of the dashboard failed", e);
                    }
                },
                ms,
                ms,
                TimeUnit.MILLISECONDS);
    }
}
