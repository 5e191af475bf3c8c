package org.kibitz.eval.shell;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.util.OptionalInt;
import org.kibitz.eval.deep.Review;

/** The settings of the review of finished games. It is also off wherever deep analysis is. */
@ConfigMapping(prefix = "kibitz.review")
public interface ReviewSettings {
    @WithDefault("true")
    boolean enabled();

    /** Its own engine processes. Half as many as the quick ones unless given, and at least 1. */
    OptionalInt engines();

    /** The first search of each position in a classical game. All the review's other searches follow from it. */
    @WithDefault("" + Review.DEFAULT_NODES)
    long nodes();
}
