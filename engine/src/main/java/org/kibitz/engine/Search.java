package org.kibitz.engine;

import org.kibitz.chess.Position;

/** A search to make. It starts from a cleared hash table, so one engine always gives it the same result. */
public record Search(RootPosition root, SearchLimits limits) {
    public static Search probe(Position position) {
        return new Search(RootPosition.of(position), SearchLimits.PROBE);
    }

    /** Equal for searches that have the same result. */
    public record Key(String position, SearchLimits limits) {}

    public Key key() {
        return new Key(root.key(), limits);
    }
}
