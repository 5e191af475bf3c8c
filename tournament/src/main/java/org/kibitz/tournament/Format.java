package org.kibitz.tournament;

/** How a tournament is paired. */
public enum Format {
    MATCH,
    ROUND_ROBIN,
    SWISS,
    /** Too early to tell, or none of the others, as a knock-out or an arena is. */
    UNKNOWN;

    /** Whether pairings are fixed in advance, so that a forfeit counts as a game in tie-breaks (article 15.2). */
    boolean isPredetermined() {
        return this == MATCH || this == ROUND_ROBIN;
    }
}
