package org.kibitz.stage;

import org.kibitz.events.GameTags;
import org.kibitz.events.PlyRecord;

/**
 * A result that is worked out move by move. It sees nothing after the move in hand, which makes it causal.
 *
 * @param <S> all that it remembers of the game so far: an immutable record that Jackson can write and read
 */
public interface PlyFold<S> {
    Class<S> stateType();

    /** The state before the first move. */
    S initial(GameTags tags);

    Step<S> step(GameTags tags, S state, PlyRecord move);

    /** The state after a move, and the event to publish for it. */
    record Step<S>(S state, PlyRecord output) {}
}
