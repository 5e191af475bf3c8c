package org.kibitz.events;

/**
 * A move that cannot be played, at which a game waits for a correction.
 *
 * @param ply the ply that the move would have been
 * @param cause names the move and what is wrong with it
 */
public record Stuck(int ply, String cause) {}
