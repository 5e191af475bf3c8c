package org.kibitz.dashboard.view;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.archive.DocumentKey;

/**
 * One thing that the view learnt.
 *
 * @param at when it learnt of it
 * @param source the game's or the alert's, at the time
 */
record ViewChange(Instant at, DocumentKey key, @Nullable String source) {}
