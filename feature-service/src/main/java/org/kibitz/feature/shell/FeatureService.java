package org.kibitz.feature.shell;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import org.kibitz.events.Topic;
import org.kibitz.events.Update;
import org.kibitz.feature.FeatureStage;
import org.kibitz.messaging.StagePlan;
import org.kibitz.messaging.Stages;

/** Reads updates and writes moves. */
@Singleton
class FeatureService {
    void start(@Observes StartupEvent event, Stages stages) {
        stages.start(new StagePlan<>("feature", List.of(Topic.UPDATES), Update.class, new FeatureStage()));
    }
}
