package org.kibitz.messaging.disk;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.Startup;
import io.quarkus.runtime.configuration.MemorySize;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.kibitz.messaging.KafkaSettings;

/** Provides the process's {@link DiskGuard}, has it measure four times a second, and publishes its metrics. */
@Startup
@Singleton
class DiskMonitor {
    private static final long INTERVAL_MS = 250;

    private final DiskGuard guard;
    private final ScheduledExecutorService timer =
            Executors.newSingleThreadScheduledExecutor(task -> new Thread(task, "kibitz-disk"));

    @SuppressWarnings("FutureReturnValueIgnored") // It runs until the timer is shut down.
    DiskMonitor(DiskSettings settings, KafkaSettings kafka, MeterRegistry metrics) {
        guard = new DiskGuard(settings.minFree().map(MemorySize::asLongValue), DiskSpace::of);
        settings.folders().ifPresent(folders -> folders.forEach(guard::watch));
        guard.watch(kafka.stateDir());
        DiskAuthorizer.use(guard, kafka.prefix());
        Gauge.builder("kibitz.disk.free", guard, DiskGuard::free)
                .description("Free space on the fullest disk that this process writes to")
                .baseUnit("bytes")
                .register(metrics);
        Gauge.builder("kibitz.disk.paused", guard, disk -> disk.isFull() ? 2 : disk.refusal() == null ? 0 : 1)
                .description("0 while there is room, 1 while input is refused, 2 while analysis pauses too")
                .register(metrics);
        timer.scheduleWithFixedDelay(guard::check, INTERVAL_MS, INTERVAL_MS, TimeUnit.MILLISECONDS);
    }

    @Produces
    @Singleton
    DiskGuard guard() {
        return guard;
    }

    @PreDestroy
    void stop() {
        timer.shutdownNow();
    }
}
