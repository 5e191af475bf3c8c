package org.kibitz.dashboard.shell;

import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.KafkaException;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;
import org.kibitz.dashboard.disk.Disk;
import org.kibitz.dashboard.disk.DiskException;
import org.kibitz.dashboard.view.GameView;
import org.kibitz.messaging.Cluster;

/** Keeps the view fed. Ready once it has caught up with where the topics ended at the start, while it goes on. */
@Readiness
@Singleton
class ViewThread implements HealthCheck {
    private static final System.Logger LOG = System.getLogger(ViewThread.class.getName());
    private static final Duration PAUSE = Duration.ofSeconds(1);

    private final GameView view;
    private final Consumer<byte[], byte[]> consumer;
    private final ViewFeed feed;
    private final Pulse pulse = new Pulse();
    private final Thread thread = new Thread(this::run, "kibitz-dashboard-view");
    private volatile boolean stopping;

    ViewThread(
            Cluster cluster,
            GameView view,
            OperatorCommandLog commandLog,
            Disk disk,
            Letters letters,
            MeterRegistry metrics) {
        this.view = view;
        this.consumer = new KafkaConsumer<>(cluster.consumerSettings());
        this.feed = new ViewFeed(
                consumer,
                new ViewInputs(cluster.names(), view, commandLog, metrics),
                new Checkpoint(disk, letters),
                view);
    }

    void start(@Observes StartupEvent event) {
        thread.setDaemon(true);
        thread.start();
    }

    void stop(@Observes ShutdownEvent event) throws InterruptedException {
        stopping = true;
        consumer.wakeup();
        LockSupport.unpark(thread);
        thread.join(PAUSE.toMillis());
    }

    @Override
    public HealthCheckResponse call() {
        return HealthCheckResponse.named("dashboard-view")
                .withData("games", view.games())
                .status(view.caughtUp() && thread.isAlive() && pulse.sound())
                .build();
    }

    private void run() {
        try {
            while (!stopping) {
                pollOrPause();
            }
            feed.save();
        } catch (DiskException e) {
            LOG.log(System.Logger.Level.WARNING, "The next start will go on from an earlier checkpoint: " + e);
        } finally {
            consumer.close(CloseOptions.timeout(Duration.ZERO));
        }
    }

    private void pollOrPause() {
        try {
            feed.poll();
            pulse.beat();
        } catch (KafkaException | DiskException e) {
            pulse.fail();
            if (!stopping) {
                LOG.log(System.Logger.Level.WARNING, "The view cannot go on, and will try again: " + e);
                LockSupport.parkNanos(PAUSE.toNanos());
            }
        }
    }
}
