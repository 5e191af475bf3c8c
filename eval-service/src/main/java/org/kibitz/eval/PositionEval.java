package org.kibitz.eval;

import org.jspecify.annotations.Nullable;
import org.kibitz.engine.SearchResult;
import org.kibitz.events.Eval;
import org.kibitz.events.Human;

/** A position's eval, and the quick search behind it if there was one. */
public record PositionEval(
        Eval eval, @Nullable SearchResult search, @Nullable Human human) {}
