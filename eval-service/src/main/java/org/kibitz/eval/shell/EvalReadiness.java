package org.kibitz.eval.shell;

import jakarta.inject.Singleton;
import java.util.List;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;

/** Ready once the classifier and the engines have answered and both lanes are in their groups. */
@Readiness
@Singleton
class EvalReadiness implements HealthCheck {
    private final EvalService service;

    EvalReadiness(EvalService service) {
        this.service = service;
    }

    @Override
    public HealthCheckResponse call() {
        List<Lane> lanes = service.lanes();
        var response = HealthCheckResponse.named(EvalService.NAME).withData("engine", service.engineName());
        lanes.forEach(lane -> response.withData(lane.name(), lane.isReady()));
        return response.status(!lanes.isEmpty() && lanes.stream().allMatch(Lane::isReady))
                .build();
    }
}
