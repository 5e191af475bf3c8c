package org.kibitz.timing.plan;

import java.util.Arrays;
import java.util.List;

/** Segmented least squares with exactly k lines, by dynamic programming, in time k n². */
public final class Segments {
    private Segments() {}

    /**
     * The least-squares line through the points from {@code first} to {@code last}, both counted.
     *
     * @param error the sum of the squared distances
     */
    public record Segment(int first, int last, double slope, double intercept, double error) {
        public double at(int x) {
            return intercept + slope * x;
        }
    }

    /** The lines with the least error in all, each through two points or more. Point x, from 1, is {@code ys[x - 1]}. */
    public static List<Segment> fit(double[] ys, int lines) {
        int points = ys.length;
        if (lines < 1 || points < 2 * lines) {
            throw new IllegalArgumentException(lines + " lines cannot be fitted to " + points + " points");
        }
        Segment[][] segments = allSegments(ys);
        double[][] least = new double[lines + 1][points + 1];
        int[][] firsts = new int[lines + 1][points + 1];
        Arrays.stream(least).forEach(row -> Arrays.fill(row, Double.POSITIVE_INFINITY));
        least[0][0] = 0;
        for (int used = 1; used <= lines; used++) {
            for (int last = 2; last <= points; last++) {
                for (int first = 1; first < last; first++) {
                    double error = least[used - 1][first - 1] + segments[first][last].error();
                    if (error < least[used][last]) {
                        least[used][last] = error;
                        firsts[used][last] = first;
                    }
                }
            }
        }
        Segment[] chosen = new Segment[lines];
        int last = points;
        for (int used = lines; used > 0; used--) {
            chosen[used - 1] = segments[firsts[used][last]][last];
            last = firsts[used][last] - 1;
        }
        return List.of(chosen);
    }

    /** Running means keep their precision where sums of squared milliseconds would not. */
    private static Segment[][] allSegments(double[] ys) {
        Segment[][] segments = new Segment[ys.length + 1][ys.length + 1];
        for (int first = 1; first < ys.length; first++) {
            double meanX = first;
            double meanY = ys[first - 1];
            double xx = 0;
            double xy = 0;
            double yy = 0;
            for (int x = first + 1; x <= ys.length; x++) {
                double dx = x - meanX;
                double dy = ys[x - 1] - meanY;
                meanX += dx / (x - first + 1);
                meanY += dy / (x - first + 1);
                xx += dx * (x - meanX);
                xy += dx * (ys[x - 1] - meanY);
                yy += dy * (ys[x - 1] - meanY);
                double slope = xy / xx;
                segments[first][x] = new Segment(first, x, slope, meanY - slope * meanX, Math.max(0, yy - slope * xy));
            }
        }
        return segments;
    }
}
