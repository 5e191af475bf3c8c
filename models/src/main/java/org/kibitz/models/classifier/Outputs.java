package org.kibitz.models.classifier;

/** What the network's outputs mean, for the side to move: a logit for each fine class, then the logit of winning. */
public final class Outputs {
    public static final int CLASSES = ScoreClasses.FINE.classes();
    public static final int COUNT = CLASSES + 1;

    /** Scores are held to this, as in Lichess's win percent. */
    public static final int MAX_CP = 1000;

    /** The slope of Lichess's win percent. */
    private static final double LOGIT_PER_CP = 0.00368208;

    private Outputs() {}

    /** The chance that the last output is trained to give for a score. */
    public static double winChance(int cp) {
        return 1 / (1 + StrictMath.exp(-LOGIT_PER_CP * held(cp)));
    }

    static Classification read(double[] outputs) {
        double highest = outputs[0];
        for (int i = 1; i < CLASSES; i++) {
            highest = Math.max(highest, outputs[i]);
        }
        double[] weights = new double[CLASSES];
        for (int i = 0; i < CLASSES; i++) {
            weights[i] = StrictMath.exp(outputs[i] - highest);
        }
        return new Classification(
                ScoreClasses.THREE.likeliest(weights),
                ScoreClasses.FIVE.likeliest(weights),
                ScoreClasses.ELEVEN.likeliest(weights),
                (int) Math.round(held(outputs[CLASSES] / LOGIT_PER_CP)));
    }

    private static double held(double cp) {
        return Math.max(-MAX_CP, Math.min(MAX_CP, cp));
    }
}
