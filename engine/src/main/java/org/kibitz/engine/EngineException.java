package org.kibitz.engine;

import org.jspecify.annotations.Nullable;

/** An engine cannot be found, installed or used. The message is one line that suits a user. */
public final class EngineException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public EngineException(String message) {
        super(message);
    }

    public EngineException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
