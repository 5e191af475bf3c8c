package org.kibitz.dashboard.archive;

import org.jspecify.annotations.Nullable;

/** The database failed, and no record is to blame: the same call can succeed later. */
public final class ArchiveException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public ArchiveException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
