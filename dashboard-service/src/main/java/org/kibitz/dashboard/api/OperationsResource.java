package org.kibitz.dashboard.api;

import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.MediaType;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.common.KafkaException;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.operations.Report;
import org.kibitz.dashboard.view.GameView;
import org.kibitz.events.Json;
import org.kibitz.messaging.Cluster;

/** How the pipeline is doing. Callers share one measurement for a moment, so many open pages cost no more than one. */
@Singleton
@Path("/api/operations")
@Produces(MediaType.APPLICATION_JSON)
public class OperationsResource {
    private static final Duration FRESH = Duration.ofSeconds(2);

    private final Cluster cluster;
    private final GameView view;
    private @Nullable Probe probe;
    private @Nullable Report report;
    private Instant triedAt = Instant.EPOCH;

    OperationsResource(Cluster cluster, GameView view) {
        this.cluster = cluster;
        this.view = view;
    }

    @GET
    @Operation(hidden = true)
    public synchronized byte[] report() throws InterruptedException {
        if (triedAt.plus(FRESH).isBefore(Instant.now())) {
            report = measure();
            triedAt = Instant.now();
        }
        if (report == null) {
            throw new WebApplicationException(Problem.of(503, "Kafka did not answer in time")
                    .response()
                    .header("Retry-After", 5)
                    .build());
        }
        return Json.write(report);
    }

    @PreDestroy
    synchronized void close() {
        if (probe != null) {
            probe.close();
        }
    }

    private @Nullable Report measure() throws InterruptedException {
        try {
            if (probe == null) {
                probe = new Probe(cluster.names(), cluster.consumerSettings(), cluster.clientSettings());
            }
            return probe.measure(view.games(), view.clients(), view.reviews().backlog());
        } catch (KafkaException | ExecutionException e) {
            return null;
        }
    }
}
