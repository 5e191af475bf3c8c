package org.kibitz.dashboard.view;

import java.time.Instant;

/**
 * Names one thing that the view learnt, and so its JSON in the {@link Journal}.
 *
 * @param at when the view learnt of it
 * @param gameId {@link #NO_GAME} for an alert about a source
 */
record Change(Instant at, Kind kind, String gameId) {
    static final String NO_GAME = "";
}
