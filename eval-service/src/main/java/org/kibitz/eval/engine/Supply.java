package org.kibitz.eval.engine;

import java.io.IOException;
import java.nio.file.Path;

/** One way to get Stockfish without root. */
interface Supply {
    /** To follow "from" in a sentence. */
    String name();

    /** Puts the program somewhere in an empty folder, which the caller deletes, and tells where. */
    Path fetch(Path folder) throws IOException, InterruptedException;
}
