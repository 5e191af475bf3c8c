package org.kibitz.dashboard.api;

import jakarta.ws.rs.core.Response;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;
import org.kibitz.dashboard.archive.ArchiveException;
import org.kibitz.http.Problem;

/** Answers 503 while the database fails. */
class ArchiveFailures {
    private static final System.Logger LOG = System.getLogger(ArchiveFailures.class.getName());

    static Problem problem(ArchiveException failure) {
        LOG.log(System.Logger.Level.WARNING, "A read of the archive failed: " + failure.getMessage());
        return Problem.of(503, "the database did not answer; the server's log has the cause");
    }

    @ServerExceptionMapper
    Response failed(ArchiveException failure) {
        return problem(failure).response();
    }
}
