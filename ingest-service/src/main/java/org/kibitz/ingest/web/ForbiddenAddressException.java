package org.kibitz.ingest.web;

import java.io.IOException;

/** The {@link AddressCheck} objected, so no request was sent. */
final class ForbiddenAddressException extends IOException {
    private static final long serialVersionUID = 1L;

    ForbiddenAddressException(String message) {
        super(message);
    }
}
