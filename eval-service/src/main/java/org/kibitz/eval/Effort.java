package org.kibitz.eval;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kibitz.engine.Probe;
import org.kibitz.engine.SearchLimits;
import org.kibitz.events.Clocks;
import org.kibitz.events.ListedRatings;
import org.kibitz.events.Platform;
import org.kibitz.models.trees.inputs.Tempo;

/**
 * How much engine time a game's moves get. Every position gets the first level. Both positions of a move get the next
 * while the score jumps, has not settled or would blame the player.
 */
public enum Effort {
    /** Online, up to rapid: many games, in which errors are plain to see. */
    FAST(5, 10, SearchLimits.PROBE, ladder(4, 16)),

    /** Blitz over the board. */
    OTB_BLITZ(5, 8, ladder(4, 8), ladder(16, 32)),

    /** Rapid over the board, and classical chess below master level or online. */
    SLOW(4, 6, ladder(4, 16), ladder(32, 64)),

    /** Classical chess over the board between masters, whose errors take a deep search to see. */
    MASTER(4, 5, ladder(16, 32), ladder(128, 128));

    public static final double MIN_FACTOR = 0.1;
    public static final double MAX_FACTOR = 100;

    private static final int MASTER_RATING = 2400;

    /** The fall and the rise in the mover's win percent, at the first level, that call for the second. */
    final double suspectLoss;

    final double suspectGain;

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<SearchLimits> levels;

    Effort(double suspectLoss, double suspectGain, SearchLimits... levels) {
        this.suspectLoss = suspectLoss;
        this.suspectGain = suspectGain;
        this.levels = List.of(levels);
    }

    /** Where the source does not say, a game with no clocks is classical, and a fast one is online. */
    public static Effort of(@Nullable ListedRatings listed, @Nullable Clocks clocks) {
        Platform platform = listed == null ? null : listed.platform();
        Tempo tempo = Tempo.of(clocks);
        if (platform == Platform.LICHESS || platform == Platform.CHESSCOM) {
            return tempo == Tempo.CLASSICAL ? SLOW : FAST;
        }
        if (tempo == null || tempo == Tempo.CLASSICAL) {
            return listed != null && mayHaveMaster(listed) ? MASTER : SLOW;
        }
        if (platform == null) {
            return FAST;
        }
        return tempo == Tempo.RAPID ? SLOW : OTB_BLITZ;
    }

    /** @throws IllegalArgumentException naming {@code what} if the factor is out of range */
    public static double checked(double factor, String what) {
        if (!(factor >= MIN_FACTOR && factor <= MAX_FACTOR)) {
            throw new IllegalArgumentException(what + " must be from 0.1 to 100, not " + factor + ".");
        }
        return factor;
    }

    /** Whether the next move is far enough off that this one's eval may take seconds. */
    public boolean isSlow() {
        return this == SLOW || this == MASTER;
    }

    /** Each level's nodes times the factor. The first is at least the probe, and each is deeper than the one before. */
    List<SearchLimits> levels(double factor, int lines) {
        SearchLimits[] scaled = new SearchLimits[levels.size()];
        int least = 0;
        for (int i = 0; i < scaled.length; i++) {
            int max = Math.max(2 * least, (int) (factor * levels.get(i).maxNodes()));
            int first = Math.max(least, (int) (factor * levels.get(i).firstNodes()));
            scaled[i] =
                    max <= Probe.NODES ? SearchLimits.PROBE : new SearchLimits(Math.min(first, max / 2), max, lines);
            least = scaled[i].maxNodes();
        }
        return List.of(scaled);
    }

    /** In thousands of nodes: the least, which is searched in two steps, and the most. */
    private static SearchLimits ladder(int least, int most) {
        return new SearchLimits(500 * least, 1000 * most, 1);
    }

    /** Broadcasts of the strongest events sometimes list no ratings. */
    private static boolean mayHaveMaster(ListedRatings listed) {
        return Stream.of(listed.whiteRating(), listed.blackRating())
                .filter(Objects::nonNull)
                .max(Integer::compare)
                .map(rating -> rating >= MASTER_RATING)
                .orElse(true);
    }
}
