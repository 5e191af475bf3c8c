package org.kibitz.dashboard.view;

import org.kibitz.dashboard.Game;

/**
 * One of a player's games, whatever the rules say: for decisions, and never to be shown.
 *
 * @param delayed whether it is under a least delay that its end has yet to come through
 */
public record Appearance(Game game, boolean delayed) {}
