package org.kibitz.engine;

import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A source of deep searches, for one thread. */
@FunctionalInterface
public interface DeepSearcher extends AutoCloseable {
    /**
     * Searches a position that has a legal move, and waits.
     *
     * @param lines how many of the best moves get a line, from 1 to 3
     * @param wanted asked again and again, from any thread; once it says no, the search ends and gives null
     * @throws EngineException if the engine cannot search this position
     */
    @Nullable
    DeepResult search(RootPosition root, long nodes, int lines, BooleanSupplier wanted);

    /** Any thread may call it. A search under way gives null. */
    @Override
    default void close() {}
}
