package org.kibitz.eval.shell;

import jakarta.inject.Singleton;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Liveness;

/** Down once a lane's thread has ended, as after running out of memory: only a new process mends that. */
@Liveness
@Singleton
class EvalLiveness implements HealthCheck {
    private final EvalService service;

    EvalLiveness(EvalService service) {
        this.service = service;
    }

    @Override
    public HealthCheckResponse call() {
        return HealthCheckResponse.named("eval-lanes")
                .status(service.lanes().stream().noneMatch(Lane::hasEnded))
                .build();
    }
}
