package org.kibitz.rating;

import org.kibitz.events.Side;
import org.kibitz.rating.move.MoveReader;

/** What {@link RatingFold} remembers after a ply. */
public record RatingState(MoveReader.Memory memory, Evidence evidence, Shown white, Shown black) {
    /** One player's smoothed estimates. */
    public record Shown(float lichess, float own, float fide) {
        Shown towards(Shown latest, float share) {
            return new Shown(
                    lichess + share * (latest.lichess - lichess),
                    own + share * (latest.own - own),
                    fide + share * (latest.fide - fide));
        }
    }

    Shown shown(Side side) {
        return side == Side.WHITE ? white : black;
    }
}
