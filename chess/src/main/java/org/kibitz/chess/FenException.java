package org.kibitz.chess;

/** A FEN is malformed or shows an impossible position. The message names the cause. */
public final class FenException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    FenException(String cause) {
        super("invalid FEN: " + cause);
    }
}
