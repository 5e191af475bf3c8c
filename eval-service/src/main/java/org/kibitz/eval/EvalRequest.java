package org.kibitz.eval;

import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Position;
import org.kibitz.engine.RootPosition;
import org.kibitz.events.Clocks;
import org.kibitz.events.ListedRatings;

/**
 * The input of one eval: a position, the players, and the move that led to it if one is to be judged.
 *
 * @param uci null where {@code before} is
 */
record EvalRequest(
        @Nullable Node before,
        @Nullable String uci,
        Node after,
        @Nullable ListedRatings listed,
        @Nullable Clocks clocks) {

    /** A position in its game, and what is known of it for certain. */
    record Node(RootPosition root, @Nullable SolvedPosition exact) {
        Position position() {
            return root.position();
        }

        /** A draw that can be claimed counts as drawn, unless the move was mate. */
        boolean isClaimable() {
            return root.claimable() && !position().isCheckmate();
        }

        /** The score if it needs no search. */
        @Nullable
        WhiteScore known() {
            if (isClaimable()) {
                return WhiteScore.DRAWN;
            }
            return exact == null ? null : exact.score();
        }
    }
}
