package org.kibitz.models.classifier;

/**
 * The network's view of a position. Classes run from 0, best for Black, upward; see {@link ScoreClasses}. Each is the likeliest
 * on its own scale, so near a cut they need not agree with each other or with {@code cp}.
 *
 * @param cp from White's view, within ±1000: the score whose win percent is the expected win percent of a deep search
 */
public record Classification(int class3, int class5, int class11, int cp) {
    /** The classes that a known score falls in. */
    public static Classification of(int cp) {
        return new Classification(
                ScoreClasses.THREE.classOf(cp), ScoreClasses.FIVE.classOf(cp), ScoreClasses.ELEVEN.classOf(cp), cp);
    }

    /** The same with the colours swapped. */
    Classification mirrored() {
        return new Classification(2 - class3, 4 - class5, 10 - class11, -cp);
    }
}
