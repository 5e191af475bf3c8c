package org.kibitz.eval.shell;

import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.kibitz.engine.EnginePool;
import org.kibitz.engine.Probe;
import org.kibitz.eval.Evaluation;
import org.kibitz.eval.deep.LiveAnalyser;
import org.kibitz.eval.deep.Reviewer;
import org.kibitz.events.Mode;
import org.kibitz.http.Roles;

/** {@code GET /api/engine}. */
@Path("/api/engine")
@Tag(name = "Evaluation")
@RolesAllowed(Roles.WRITE)
public class EngineResource {
    private final Evaluation evaluation;
    private final DeepService deep;

    /**
     * One instance's engines.
     *
     * @param name null, like {@code quick}, with no engine
     * @param scale what the engine's centipawns are multiplied by for the win percent
     * @param deep null where deep analysis is off
     * @param review null where the review of finished games is off
     */
    public record EngineStatus(
            @Nullable String name,
            String trainedWith,
            double scale,
            @Nullable String warning,
            @Nullable QuickStatus quick,
            LiveAnalyser.@Nullable DeepStatus deep,
            Reviewer.@Nullable ReviewStatus review) {}

    /** The pool. Its counts run from the start of the process. */
    public record QuickStatus(
            int engines,
            int idle,
            int nodeBudget,
            int queuedLive,
            int queuedBackfill,
            long searches,
            long cacheHits,
            long restarts) {}

    EngineResource(Evaluation evaluation, DeepService deep) {
        this.evaluation = evaluation;
        this.deep = deep;
    }

    @GET
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(operationId = "engine", summary = "The engine in use, its pool and deep analysis")
    @APIResponse(responseCode = "200", description = "As the eval instance that answers has them")
    public EngineStatus status() {
        return new EngineStatus(
                evaluation.pool().map(EnginePool::engineName).orElse(null),
                Probe.TRAINED_WITH,
                evaluation.scale().factor(),
                evaluation.scale().warning(),
                evaluation.pool().map(EngineResource::quick).orElse(null),
                deep.liveAnalyser().map(LiveAnalyser::status).orElse(null),
                deep.reviewer().map(Reviewer::status).orElse(null));
    }

    private static QuickStatus quick(EnginePool pool) {
        return new QuickStatus(
                pool.size(),
                pool.idle(),
                Probe.NODES,
                pool.queued(Mode.LIVE),
                pool.queued(Mode.BACKFILL),
                pool.searches(),
                pool.cacheHits(),
                pool.restarts());
    }
}
