package org.kibitz.dashboard.operations;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Eval;
import org.kibitz.events.Mode;
import org.kibitz.events.PlyRecord;

/** The last minute of one topic, as far as it was read. Not thread-safe. */
public final class TopicSample {
    private final List<Long> latenciesMs = new ArrayList<>();
    private final Map<Eval.Tier, Integer> tiers = new EnumMap<>(Eval.Tier.class);
    private double perSecond;

    /** From ingest getting a live move until the topic had it. */
    public record Latency(long p50Ms, long p99Ms) {}

    /** Adds one partition's count over the time that it covers. */
    public void count(int records, Duration span) {
        perSecond += records * 1000.0 / Math.max(1, span.toMillis());
    }

    public void add(PlyRecord move, Instant written) {
        if (move.eval() != null) {
            tiers.merge(move.eval().tier(), 1, Integer::sum);
        }
        // A producer may give any time at all.
        boolean plausible =
                !move.receivedAt().isAfter(written) && move.receivedAt().isAfter(written.minus(Duration.ofDays(1)));
        if (move.mode() == Mode.LIVE && plausible) {
            latenciesMs.add(Duration.between(move.receivedAt(), written).toMillis());
        }
    }

    public double perSecond() {
        return Math.round(perSecond * 100) / 100.0;
    }

    public @Nullable Latency latency() {
        latenciesMs.sort(null);
        return latenciesMs.isEmpty() ? null : new Latency(percentile(0.5), percentile(0.99));
    }

    public Map<Eval.Tier, Double> tiers() {
        int total = tiers.values().stream().mapToInt(Integer::intValue).sum();
        Map<Eval.Tier, Double> shares = new EnumMap<>(Eval.Tier.class);
        for (Eval.Tier tier : total == 0 ? List.<Eval.Tier>of() : List.of(Eval.Tier.values())) {
            shares.put(tier, Math.round(1000.0 * tiers.getOrDefault(tier, 0) / total) / 1000.0);
        }
        return shares;
    }

    private long percentile(double share) {
        return latenciesMs.get((int) Math.ceil(share * latenciesMs.size()) - 1);
    }
}
