package org.kibitz.engine;

import org.kibitz.chess.Fen;
import org.kibitz.chess.Position;

/** The probe: the short search that every position gets first. The models read it, so a change means training them again. */
public final class Probe {
    public static final int NODES = 2000;

    /** The engine whose scores the shipped models were trained on. */
    public static final String TRAINED_WITH = "Stockfish 15.1";

    static final String OPTIONS = """
            setoption name Threads value 1
            setoption name Hash value 1
            setoption name MultiPV value 2
            """;

    private Probe() {}

    /** All that a probe's result depends on, for one engine: the FEN without its move number. */
    public static String key(Position position) {
        String fen = Fen.write(position);
        return fen.substring(0, fen.lastIndexOf(' '));
    }
}
