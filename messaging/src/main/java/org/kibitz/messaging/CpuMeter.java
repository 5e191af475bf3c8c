package org.kibitz.messaging;

import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The process's CPU time by part, told apart by the names of their threads. */
@Singleton
class CpuMeter {
    private static final String OTHER = "other";
    private static final String RUNTIME = "runtime";
    private static final long FRESH_NANOS = Duration.ofMillis(200).toNanos();

    /** The first part whose pattern is found in a thread's name has it. */
    private static final List<Map.Entry<String, Pattern>> PARTS = List.of(
            part("feature", "\\.feature-"),
            part("timing", "\\.timing-|kibitz-timing"),
            part("rating", "\\.rating-"),
            part("players", "\\.player-ledger-"),
            part("join", "\\.dashboard-"),
            part("view", "kibitz-dashboard"),
            part("eval", "kibitz-(eval|engine|deep)|\\.eval-"),
            part("http", "^vert\\.x|^executor-thread|kibitz-(ingest|source)"),
            part("publisher", "^kafka-producer"),
            part(
                    "broker",
                    "^data-plane|coordinator-|^kafka-|^Txn|^AddPartitions|^ExpirationReaper|^broker-|controller"));

    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final Map<String, Long> totals = new HashMap<>();
    private Map<Long, Long> byThread = Map.of();
    private long readAt = System.nanoTime() - FRESH_NANOS;

    void register(@Observes StartupEvent event, MeterRegistry metrics) {
        Stream.concat(PARTS.stream().map(Map.Entry::getKey), Stream.of(OTHER, RUNTIME))
                .forEach(part -> FunctionCounter.builder("kibitz.cpu.seconds", this, meter -> meter.seconds(part))
                        .description(
                                "CPU time by part; runtime is the compilers, the collector and RocksDB's own threads")
                        .tag("part", part)
                        .register(metrics));
    }

    private synchronized double seconds(String part) {
        if (System.nanoTime() - readAt >= FRESH_NANOS) {
            read();
            readAt = System.nanoTime();
        }
        return totals.getOrDefault(part, 0L) / 1e9;
    }

    /** Adds up differences, so that a thread that has ended keeps its share. */
    private void read() {
        Map<Long, Long> now = new HashMap<>();
        for (ThreadInfo thread : threads.getThreadInfo(threads.getAllThreadIds())) {
            long nanos = thread == null ? -1 : threads.getThreadCpuTime(thread.getThreadId());
            if (nanos >= 0) {
                now.put(thread.getThreadId(), nanos);
                totals.merge(
                        partOf(thread.getThreadName()),
                        nanos - byThread.getOrDefault(thread.getThreadId(), 0L),
                        Long::sum);
            }
        }
        byThread = now;
        long all = ProcessHandle.current()
                .info()
                .totalCpuDuration()
                .map(Duration::toNanos)
                .orElse(0L);
        long inThreads = totals.values().stream().mapToLong(Long::longValue).sum() - totals.getOrDefault(RUNTIME, 0L);
        totals.merge(RUNTIME, Math.max(0, all - inThreads), Math::max);
    }

    private static String partOf(String thread) {
        return PARTS.stream()
                .filter(part -> part.getValue().matcher(thread).find())
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(OTHER);
    }

    private static Map.Entry<String, Pattern> part(String name, String pattern) {
        return Map.entry(name, Pattern.compile(pattern));
    }
}
