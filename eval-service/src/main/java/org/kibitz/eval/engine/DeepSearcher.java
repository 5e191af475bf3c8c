package org.kibitz.eval.engine;

import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Position;

/** A source of deep searches, for one thread. */
@FunctionalInterface
public interface DeepSearcher extends AutoCloseable {
    /**
     * Searches a position that has a legal move, and waits.
     *
     * @param wanted asked again and again, from any thread; once it says no, the search ends and gives null
     * @throws EngineException if the engine cannot search this position
     */
    @Nullable
    DeepResult search(Position position, long nodes, BooleanSupplier wanted);

    /** Any thread may call it. A search under way gives null. */
    @Override
    default void close() {}
}
