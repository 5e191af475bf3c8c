package org.kibitz.rating;

import java.util.Objects;
import java.util.stream.Stream;
import org.kibitz.events.Profile;
import org.kibitz.rating.move.Difficulty;
import org.kibitz.rating.player.Norms;
import org.kibitz.rating.player.Pooling;

/**
 * All of the rating model that is neither a network nor the book.
 *
 * @param lichess from both players' moves, since opponents are mostly matched by rating
 * @param own on the Lichess scale, from one player's moves alone
 */
public record Calibration(
        Difficulty difficulty,
        Head lichess,
        Head own,
        Head fide,
        Pooling lichessPooling,
        Pooling fidePooling,
        Norms norms) {
    public Calibration {
        if (Stream.of(difficulty, lichess, own, fide, lichessPooling, fidePooling, norms)
                .anyMatch(Objects::isNull)) {
            throw new IllegalArgumentException("a part is missing");
        }
    }

    public Pooling pooling(Profile.Scale scale) {
        return scale == Profile.Scale.FIDE ? fidePooling : lichessPooling;
    }
}
