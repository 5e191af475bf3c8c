package org.kibitz.timing.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SegmentsTest {
    @Test
    void theLinesHaveTheLeastErrorOfAllWaysToCutThePoints() {
        Random random = new Random(1);
        for (int trial = 0; trial < 200; trial++) {
            double[] ys = random.doubles(2 + random.nextInt(12), 0, 100).toArray();
            int lines = 1 + random.nextInt(ys.length / 2);

            List<Segments.Segment> fitted = Segments.fit(ys, lines);

            assertThat(fitted).hasSize(lines);
            double error = 0;
            int next = 1;
            for (Segments.Segment segment : fitted) {
                assertThat(segment.first()).isEqualTo(next).isLessThan(segment.last());
                for (; next <= segment.last(); next++) {
                    error += Math.pow(ys[next - 1] - segment.at(next), 2);
                }
            }
            assertThat(next).isEqualTo(ys.length + 1);
            assertThat(error).isCloseTo(bruteForce(ys, 0, lines), within(1e-6));
        }
    }

    @Test
    void aLineNeedsTwoPoints() {
        assertThatThrownBy(() -> Segments.fit(new double[5], 3)).hasMessage("3 lines cannot be fitted to 5 points");
    }

    private static double bruteForce(double[] ys, int from, int lines) {
        if (lines == 0) {
            return from == ys.length ? 0 : Double.POSITIVE_INFINITY;
        }
        return IntStream.rangeClosed(from + 2, ys.length)
                .mapToDouble(to -> error(Arrays.copyOfRange(ys, from, to)) + bruteForce(ys, to, lines - 1))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    private static double error(double[] ys) {
        int n = ys.length;
        double mean = Arrays.stream(ys).sum() / n;
        double middle = (n - 1) / 2.0;
        double slope =
                IntStream.range(0, n).mapToDouble(x -> (x - middle) * ys[x]).sum() / (n * (n * n - 1) / 12.0);
        return IntStream.range(0, n)
                .mapToDouble(x -> Math.pow(ys[x] - mean - slope * (x - middle), 2))
                .sum();
    }
}
