package org.kibitz.ingest.web;

import java.io.IOException;

/** A stream has sent nothing for so long that its connection may be dead. Worth a new connection, but no error. */
public final class IdleTimeoutException extends IOException {
    private static final long serialVersionUID = 1L;

    IdleTimeoutException() {
        super("the stream is silent");
    }
}
