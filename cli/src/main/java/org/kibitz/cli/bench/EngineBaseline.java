package org.kibitz.cli.bench;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.kibitz.engine.Search;
import org.kibitz.engine.UciEngine;

/** The baseline of bare engines: one process per core runs Kibitz's searches, with no services. */
final class EngineBaseline implements AutoCloseable {
    private final List<UciEngine> engines = new ArrayList<>();

    EngineBaseline(Path program, int count) {
        for (int i = 0; i < count; i++) {
            engines.add(UciEngine.start(program));
        }
    }

    String name() {
        return engines.get(0).name();
    }

    Duration search(List<Search> searches) {
        AtomicInteger next = new AtomicInteger();
        long start = System.nanoTime();
        CompletableFuture.allOf(engines.stream()
                        .map(engine -> CompletableFuture.runAsync(
                                () -> {
                                    for (int i = next.getAndIncrement();
                                            i < searches.size();
                                            i = next.getAndIncrement()) {
                                        engine.search(searches.get(i));
                                    }
                                },
                                work -> new Thread(work, "bare-engine").start()))
                        .toArray(CompletableFuture[]::new))
                .join();
        return Duration.ofNanos(System.nanoTime() - start);
    }

    @Override
    public void close() {
        engines.forEach(UciEngine::close);
    }
}
