package org.kibitz.eval;

import org.jspecify.annotations.Nullable;
import org.kibitz.events.GameEvent;

/**
 * The result of evaluating one event.
 *
 * @param event a move with its eval; any other event, and a rejected move, as it came
 * @param error why the move was rejected, or null
 */
public record Evaluated(GameEvent event, @Nullable String error) {}
