package org.kibitz.messaging;

import jakarta.inject.Singleton;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Liveness;

/** Down once a stage has stopped for good, as after running out of memory: only a new process mends that. */
@Liveness
@Singleton
class StagesLiveness implements HealthCheck {
    private final Stages stages;

    StagesLiveness(Stages stages) {
        this.stages = stages;
    }

    @Override
    public HealthCheckResponse call() {
        return HealthCheckResponse.named("stages").status(!stages.hasFailed()).build();
    }
}
