package org.kibitz.dashboard.shell;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.time.InstantSource;
import org.kibitz.dashboard.disk.Disk;
import org.kibitz.dashboard.join.DashboardStage;
import org.kibitz.dashboard.view.GameView;
import org.kibitz.messaging.KafkaSettings;
import org.kibitz.messaging.StagePlan;
import org.kibitz.messaging.Stages;

/** Starts the join, and makes the view. */
@Singleton
class Dashboard {
    void start(@Observes StartupEvent event, Stages stages) {
        stages.start(new StagePlan<>(
                "dashboard", DashboardStage.INPUTS, DashboardStage::inputType, new DashboardStage(), null));
    }

    @Produces
    @Singleton
    GameView view(Disk disk, DashboardSettings settings, KafkaSettings kafka, MeterRegistry metrics) {
        if (settings.maxPlies() < 1) {
            throw new IllegalArgumentException("kibitz.dashboard.max-plies must be at least 1");
        }
        GameView view = new GameView(disk, settings.maxPlies(), kafka.retention(), InstantSource.system());
        view.change(rules -> rules.leastDelays().setForAll(settings.minDelay()));
        Gauge.builder("kibitz.dashboard.archive.games", view, GameView::archivedGames)
                .description("Games kept on disk")
                .register(metrics);
        Gauge.builder("kibitz.dashboard.archive.bytes", disk, Disk::bytes)
                .description("The size of the archive's files")
                .register(metrics);
        Gauge.builder("kibitz.dashboard.games", view, GameView::games)
                .description("Games held in memory")
                .register(metrics);
        Gauge.builder("kibitz.dashboard.records", view, GameView::plies)
                .description("Plies of the games held in memory")
                .register(metrics);
        Gauge.builder("kibitz.dashboard.clients", view, GameView::clients)
                .description("Open event streams")
                .register(metrics);
        Gauge.builder(
                        "kibitz.dashboard.review.plies",
                        view,
                        each -> each.reviews().backlog().plies())
                .description("Plies that wait for review")
                .register(metrics);
        return view;
    }
}
