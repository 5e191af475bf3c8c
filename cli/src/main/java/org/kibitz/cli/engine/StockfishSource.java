package org.kibitz.cli.engine;

import java.io.IOException;
import java.nio.file.Path;

/** One way to get Stockfish without root. */
interface StockfishSource {
    /** To follow "from" in a sentence. */
    String name();

    /** Puts the program somewhere in an empty folder, which the caller deletes, and tells where. */
    Path fetch(Path folder) throws IOException, InterruptedException;
}
