package org.kibitz.training.study.classifier;

/**
 * A classifier's results. The paper's precision lies above its accuracy and its recall below, which is what Keras gives:
 * a class counts as claimed only where its chance is above a half. These follow it.
 */
final class Marks {
    private int count;
    private int right;
    private int claimed;
    private int claimedRight;
    private double loss;

    void add(float[] chances, int truth) {
        int best = 0;
        for (int i = 1; i < chances.length; i++) {
            best = chances[i] > chances[best] ? i : best;
        }
        count++;
        right += best == truth ? 1 : 0;
        claimed += chances[best] > 0.5 ? 1 : 0;
        claimedRight += chances[truth] > 0.5 ? 1 : 0;
        loss -= Math.log(Math.max(chances[truth], 1e-7));
    }

    double accuracy() {
        return 100.0 * right / count;
    }

    double precision() {
        return claimed == 0 ? 0 : 100.0 * claimedRight / claimed;
    }

    double recall() {
        return 100.0 * claimedRight / count;
    }

    double meanLoss() {
        return loss / count;
    }

    static double f1(double precision, double recall) {
        return precision + recall == 0 ? 0 : 2 * precision * recall / (precision + recall);
    }
}
