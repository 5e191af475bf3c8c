package org.kibitz.ingest.web;

import java.io.IOException;

/** A stream has sent nothing for so long that its connection may be dead. Worth a new connection, but no error. */
public final class Silence extends IOException {
    private static final long serialVersionUID = 1L;

    Silence() {
        super("the stream is silent");
    }
}
