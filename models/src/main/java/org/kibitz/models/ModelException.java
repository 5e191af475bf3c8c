package org.kibitz.models;

/** A model that is missing or cannot be used. The message suits a user. */
public final class ModelException extends IllegalStateException {
    private static final long serialVersionUID = 1L;

    public ModelException(String message) {
        super(message);
    }

    public ModelException(String message, Throwable cause) {
        super(message, cause);
    }
}
