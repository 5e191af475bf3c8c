package org.kibitz.events;

/** Both players' running Elo, on the Lichess scale. */
public record Ratings(Estimate white, Estimate black) {
    /** An estimate and its 80% interval. */
    public record Estimate(int elo, int low, int high) {}
}
