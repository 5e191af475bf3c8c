package org.kibitz.events;

import java.util.List;

/**
 * The stretch of a game in which positions have repeated, which an engine needs in order to see a draw coming.
 *
 * @param fen the first occurrence of the earliest position that has come again
 * @param moves UCI, from there up to and including the record's own move
 */
public record Repetition(String fen, List<String> moves) {
    public Repetition {
        Required.text(fen, "fen");
        moves = Required.each(Required.value(moves, "moves"), "moves");
    }
}
