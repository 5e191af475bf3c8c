package org.kibitz.training.timing.match;

/** Says how long to think. One may remember the game that it is in, so each side needs its own. */
public interface Strategy {
    double thinkMs(Board board);
}
