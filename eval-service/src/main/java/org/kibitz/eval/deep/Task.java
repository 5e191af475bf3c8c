package org.kibitz.eval.deep;

import java.util.concurrent.CompletableFuture;
import org.kibitz.chess.Position;
import org.kibitz.events.Deep;

/** What a worker is given to do. */
sealed interface Task permits Step, Task.Request {
    /** Any thread may ask. */
    boolean isWanted();

    /** A position that somebody waits for. */
    record Request(Position position, long nodes, CompletableFuture<Deep> answer) implements Task {
        @Override
        public boolean isWanted() {
            return !answer.isDone();
        }
    }
}
