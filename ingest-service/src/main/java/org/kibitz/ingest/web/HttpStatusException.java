package org.kibitz.ingest.web;

import java.io.IOException;

/** A server answered with an error status, or has asked for a pause that is not over. */
public final class HttpStatusException extends IOException {
    static final int TOO_MANY_REQUESTS = 429;

    private static final long serialVersionUID = 1L;

    private final int status;
    private final long waitMs;

    HttpStatusException(String message, int status, long waitMs) {
        super(message);
        this.status = status;
        this.waitMs = waitMs;
    }

    /** For an answer that says in its body what a 404 would. */
    public static HttpStatusException notFound(String message) {
        return new HttpStatusException(message, 404, 0);
    }

    public boolean missing() {
        return status == 404 || status == 410;
    }

    public boolean denied() {
        return status == 401 || status == 403;
    }

    /** How long the server must be left alone; 0 if it did not say. */
    public long waitMs() {
        return waitMs;
    }

    /** The same failure, with what the operator can do about it. */
    HttpStatusException advising(String advice) {
        return new HttpStatusException(getMessage() + "; " + advice, status, waitMs);
    }
}
