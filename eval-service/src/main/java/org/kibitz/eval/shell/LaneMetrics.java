package org.kibitz.eval.shell;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.LongStream;
import org.kibitz.events.Eval;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Mode;
import org.kibitz.events.PlyRecord;

/** Counts what a lane has published. */
final class LaneMetrics {
    private final Map<Eval.Tier, Counter> moves = new EnumMap<>(Eval.Tier.class);
    private final Timer lag;

    LaneMetrics(MeterRegistry registry, Mode lane) {
        for (Eval.Tier tier : Eval.Tier.values()) {
            moves.put(tier, registry.counter("kibitz.eval.moves", "lane", label(lane), "tier", label(tier)));
        }
        lag = Timer.builder("kibitz.eval.lag")
                .tag("lane", label(lane))
                .serviceLevelObjectives(LongStream.of(25, 50, 100, 250, 500, 1000, 5000, 60_000)
                        .mapToObj(Duration::ofMillis)
                        .toArray(Duration[]::new))
                .register(registry);
    }

    static String label(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT);
    }

    void published(GameEvent event, Duration age) {
        Counter counter = event instanceof PlyRecord move && move.eval() != null
                ? moves.get(move.eval().tier())
                : null;
        if (counter != null) {
            counter.increment();
            lag.record(age);
        }
    }
}
