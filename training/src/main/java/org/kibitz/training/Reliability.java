package org.kibitz.training;

import java.util.List;
import java.util.stream.IntStream;

/** How often an event came about, in ten bands of the chance that it was given. */
public final class Reliability {
    private static final int BANDS = 10;

    private final double[] weights = new double[BANDS];
    private final double[] given = new double[BANDS];
    private final double[] seen = new double[BANDS];
    private double total;

    /** @param share of all the weight */
    public record Band(double given, double seen, double share) {}

    public void add(double chance, double outcome, double weight) {
        int band = Math.min(BANDS - 1, (int) (chance * BANDS));
        weights[band] += weight;
        given[band] += weight * chance;
        seen[band] += weight * outcome;
        total += weight;
    }

    public List<Band> bands() {
        return IntStream.range(0, BANDS)
                .filter(band -> weights[band] > 0)
                .mapToObj(band ->
                        new Band(given[band] / weights[band], seen[band] / weights[band], weights[band] / total))
                .toList();
    }

    /** The expected calibration error: the mean distance between what was given and what was seen. */
    public double error() {
        return bands().stream()
                .mapToDouble(band -> band.share() * Math.abs(band.given() - band.seen()))
                .sum();
    }

    public double meanGiven() {
        return bands().stream().mapToDouble(band -> band.share() * band.given()).sum();
    }

    public double meanSeen() {
        return bands().stream().mapToDouble(band -> band.share() * band.seen()).sum();
    }
}
