package org.kibitz.ingest.push;

/** A request was not taken. The message names the cause, and suits the sender. */
public final class Refusal extends Exception {
    private static final long serialVersionUID = 1L;

    public enum Kind {
        BAD_INPUT,
        FORBIDDEN,
        NOT_FOUND,
        CONFLICT,
        TOO_LARGE,
        /** Nothing is wrong with the request, and it can be sent again. */
        UNAVAILABLE
    }

    private final Kind kind;

    public Refusal(Kind kind, String message) {
        super(message);
        this.kind = kind;
    }

    public Kind kind() {
        return kind;
    }
}
