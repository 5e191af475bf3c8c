package org.kibitz.training.timing.match;

import org.kibitz.chess.Move;

/** One side's engine. */
public interface Searcher extends AutoCloseable {
    /** A move, and the time that it costs on the clock. */
    record Reply(Move move, long chargeMs) {}

    void newGame();

    Reply search(Board board, double thinkMs);

    @Override
    void close();
}
