package org.kibitz.events;

/** A game first seen already finished is backfill and any other is live, for good. */
public enum Mode {
    LIVE,
    BACKFILL
}
