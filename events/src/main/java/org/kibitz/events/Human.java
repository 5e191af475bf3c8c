package org.kibitz.events;

import java.util.List;

/**
 * What a person would do in a position, at the listed rating of the side to move, or else at their estimated one.
 *
 * @param moves the likeliest three, likeliest first
 * @param mistakeChance that the next move is a mistake or a blunder
 */
public record Human(List<Choice> moves, double mistakeChance) {
    /** A move and its chance. */
    public record Choice(String uci, String san, double probability) {}
}
