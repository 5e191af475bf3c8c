package org.kibitz.training.timing.match;

import java.util.Locale;
import org.kibitz.events.Side;

/**
 * Results from one player's view.
 *
 * @param flags the games in which this player's time ran out
 */
public record Standing(int wins, int draws, int losses, int flags, int opponentsFlags) {
    public static final Standing NONE = new Standing(0, 0, 0, 0, 0);

    /** For 95%. */
    private static final double Z = 1.96;

    static Standing of(Board game, Side side) {
        Side winner = game.winner();
        return new Standing(
                winner == side ? 1 : 0,
                winner == null ? 1 : 0,
                winner == side.opposite() ? 1 : 0,
                game.flagFell() && game.turn() == side ? 1 : 0,
                game.flagFell() && game.turn() != side ? 1 : 0);
    }

    public Standing plus(Standing other) {
        return new Standing(
                wins + other.wins,
                draws + other.draws,
                losses + other.losses,
                flags + other.flags,
                opponentsFlags + other.opponentsFlags);
    }

    /** From the opponent's view. */
    public Standing reversed() {
        return new Standing(losses, draws, wins, opponentsFlags, flags);
    }

    public int games() {
        return wins + draws + losses;
    }

    /** Such as {@code +35 (-60 to +135)}. */
    public String elo() {
        return elo(score()) + " (" + elo(bound(-1)) + " to " + elo(bound(1)) + ")";
    }

    /** Whether the 95% interval holds an even score. */
    public boolean withinChance() {
        return bound(-1) <= 0.5 && bound(1) >= 0.5;
    }

    private double score() {
        return (wins + draws / 2.0) / games();
    }

    /** With two more wins and losses imagined, as Agresti and Coull do, so that a short match cannot look certain. */
    private double bound(int sign) {
        double count = games() + 4.0;
        double mean = (wins + 2 + draws / 2.0) / count;
        double variance = (wins + 2 + draws / 4.0) / count - mean * mean;
        double bound = mean + sign * Z * Math.sqrt(variance / count);
        return sign < 0 ? Math.min(bound, score()) : Math.max(bound, score());
    }

    private static String elo(double score) {
        if (score <= 0 || score >= 1) {
            return score <= 0 ? "-inf" : "+inf";
        }
        return String.format(Locale.ROOT, "%+d", Math.round(400 * Math.log10(score / (1 - score))));
    }
}
