package org.kibitz.eval.position;

import org.jspecify.annotations.Nullable;
import org.kibitz.events.Deep;
import org.kibitz.events.Eval;
import org.kibitz.events.Features;

/** All that Kibitz says of a position by itself. */
public record Answer(
        String fen, Features features, Eval eval, @Nullable Deep deep) {}
