package org.kibitz.timing.shell;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Topic;
import org.kibitz.messaging.ModelSettings;
import org.kibitz.messaging.StagePlan;
import org.kibitz.messaging.Stages;
import org.kibitz.models.ModelFiles;
import org.kibitz.stage.FoldStage;
import org.kibitz.timing.TimingFold;
import org.kibitz.timing.outlook.ClockModel;
import org.kibitz.timing.plan.Planner;

/** Reads {@code kibitz.evals} and writes {@code kibitz.timings}. */
@ApplicationScoped
class TimingService {
    private final Optional<Path> models;

    TimingService(ModelSettings models) {
        this.models = models.dir();
    }

    @Produces
    @Singleton
    Planner planner() {
        return new Planner(ClockModel.load(ModelFiles.of(models)).curves());
    }

    void start(@Observes StartupEvent event, Stages stages) {
        var stage = new FoldStage<>(TimingFold.load(ModelFiles.of(models)), Topic.TIMINGS);
        stages.start(new StagePlan<>("timing", List.of(Topic.EVALS), GameEvent.class, stage));
    }
}
