package org.kibitz.events;

import org.jspecify.annotations.Nullable;

/** JSON that is not what was expected. The message names the field and the cause, and suits a user. */
public final class BadJsonException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    BadJsonException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
