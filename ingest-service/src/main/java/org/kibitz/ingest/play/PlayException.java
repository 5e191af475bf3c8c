package org.kibitz.ingest.play;

/** A request that cannot be met. The message suits a player. */
public final class PlayException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** What is wrong. */
    public enum Kind {
        BAD,
        UNKNOWN_GAME,
        OUT_OF_TURN,
        UNAVAILABLE
    }

    private final Kind kind;

    public PlayException(Kind kind, String message) {
        super(message);
        this.kind = kind;
    }

    public Kind kind() {
        return kind;
    }
}
