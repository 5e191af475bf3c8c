package org.kibitz.events;

import org.jspecify.annotations.Nullable;

/**
 * Both players' running Elo.
 *
 * @param impact the points by which this move changed its player's estimate, before smoothing; null for a first move
 */
public record Ratings(
        Estimate white, Estimate black, @Nullable Integer impact) {
    /** The site of a game against Kibitz's computer, where one side's moves say nothing of the other's strength. */
    public static final String AGAINST_COMPUTER = "Kibitz /play";

    public Ratings(Estimate white, Estimate black) {
        this(white, black, null);
    }

    /** As in {@code 2710,2685,fide}: White's, Black's and the scale, which is FIDE's over the board. */
    public String inShort() {
        Range whites = white.fide();
        Range blacks = black.fide();
        return whites == null || blacks == null
                ? white.elo() + "," + black.elo() + ",lichess"
                : whites.elo() + "," + blacks.elo() + ",fide";
    }

    public Estimate of(Side side) {
        return side == Side.WHITE ? white : black;
    }

    /**
     * An estimate on the Lichess scale, and its 80% interval.
     *
     * @param fide the same on the FIDE scale; null unless the game is over the board
     * @param own from this player's moves alone; null before their first
     * @param accuracy of their moves so far, from 0 to 100; null until the engine has judged one
     * @param timeFit the correlation of their think times with the positions' difficulty; null with too few moves
     * @param form null with no listed rating; the only part that reads it
     */
    public record Estimate(
            int elo,
            int low,
            int high,
            @Nullable Range fide,
            @Nullable Range own,
            @Nullable Phases phases,
            @Nullable Double accuracy,
            @Nullable Double timeFit,
            @Nullable Form form) {
        public Estimate(int elo, int low, int high) {
            this(elo, low, high, null, null, null, null, null, null);
        }

        public Range range() {
            return new Range(elo, low, high);
        }
    }

    /** A rating and its 80% interval. */
    public record Range(int elo, int low, int high) {
        public static Range around(double elo, double reach) {
            int centre = (int) Math.round(elo);
            int half = (int) Math.round(reach);
            return new Range(centre, centre - half, centre + half);
        }

        /** Half of the interval. */
        public int reach() {
            return (high - low) / 2;
        }
    }

    /** The Lichess estimate, moved by the player's own moves in each phase; null where they have made none. */
    public record Phases(
            @Nullable Integer opening,
            @Nullable Integer middlegame,
            @Nullable Integer endgame) {}
}
