package org.kibitz.messaging;

import jakarta.inject.Singleton;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.HealthCheckResponseBuilder;
import org.eclipse.microprofile.health.Readiness;

/** Ready while the cluster answers and every topic can be written. It reads the last check, and so never waits. */
@Readiness
@Singleton
class ClusterHealth implements HealthCheck {
    private final Cluster cluster;

    ClusterHealth(Cluster cluster) {
        this.cluster = cluster;
    }

    @Override
    public HealthCheckResponse call() {
        HealthCheckResponseBuilder response = HealthCheckResponse.named("kafka");
        String fault = cluster.fault();
        return (fault == null ? response.up() : response.down().withData("cause", fault)).build();
    }
}
