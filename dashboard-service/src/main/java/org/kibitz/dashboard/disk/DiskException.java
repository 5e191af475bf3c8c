package org.kibitz.dashboard.disk;

import org.jspecify.annotations.Nullable;

/** The disk failed, and no record is to blame: what was being done can be done again later. */
public final class DiskException extends RuntimeException {
    private static final long serialVersionUID = 1;

    DiskException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
