package org.kibitz.eval.shell;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.LongStream;
import org.kibitz.events.Eval;
import org.kibitz.events.Mode;
import org.kibitz.events.PlyRecord;

/** Counts what a lane has delivered. */
final class LaneMetrics {
    private final Map<Eval.Tier, Counter> moves = new EnumMap<>(Eval.Tier.class);
    private final Timer lag;
    private final Counter deadLetters;

    LaneMetrics(MeterRegistry registry, Mode lane) {
        for (Eval.Tier tier : Eval.Tier.values()) {
            moves.put(tier, registry.counter("kibitz.eval.moves", "lane", Item.name(lane), "tier", Item.name(tier)));
        }
        lag = Timer.builder("kibitz.eval.lag")
                .tag("lane", Item.name(lane))
                .serviceLevelObjectives(LongStream.of(25, 50, 100, 250, 500, 1000, 5000, 60_000)
                        .mapToObj(Duration::ofMillis)
                        .toArray(Duration[]::new))
                .register(registry);
        deadLetters = registry.counter("kibitz.dead.letters", "service", EvalService.NAME);
    }

    void delivered(Item item) {
        Eval eval = item.event() instanceof PlyRecord move ? move.eval() : null;
        Counter counter = eval == null ? null : moves.get(eval.tier());
        if (counter != null) {
            counter.increment();
            lag.record(item.age(System.currentTimeMillis()));
        }
    }

    void rejected() {
        deadLetters.increment();
    }
}
