package org.kibitz.cli.bench;

import java.util.List;

/** How a run of live moves was answered. */
record Latency(double rate, int sent, int answered, double p50Ms, double p99Ms, double classifierShare) {
    record Answer(long nanos, boolean byClassifier) {}

    static Latency of(double rate, int sent, List<Answer> answers) {
        long[] nanos = answers.stream().mapToLong(Answer::nanos).sorted().toArray();
        return new Latency(
                rate,
                sent,
                nanos.length,
                percentile(nanos, 0.5),
                percentile(nanos, 0.99),
                answers.stream().filter(Answer::byClassifier).count() / (double) nanos.length);
    }

    private static double percentile(long[] sorted, double share) {
        return sorted.length == 0 ? Double.NaN : sorted[(int) Math.ceil(share * sorted.length) - 1] / 1e6;
    }
}
