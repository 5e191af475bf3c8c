package org.kibitz.eval.deep;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.kibitz.chess.Fen;
import org.kibitz.chess.Position;
import org.kibitz.eval.EngineScale;
import org.kibitz.eval.engine.DeepEngine;
import org.kibitz.events.Deep;
import org.kibitz.events.PlyRecord;

/** Deep analysis with no broker: every position gets the same budget, and always the same result. Thread-safe. */
public final class Review implements AutoCloseable {
    private final List<Analyst> analysts;
    private final BlockingQueue<Analyst> free;
    private final ExecutorService threads;
    private final long nodes;

    Review(List<Analyst> analysts, long nodes) {
        this.analysts = analysts;
        this.free = new ArrayBlockingQueue<>(analysts.size(), false, analysts);
        this.nodes = nodes;
        this.threads = Executors.newFixedThreadPool(analysts.size(), task -> {
            Thread thread = new Thread(task, "kibitz-review");
            thread.setDaemon(true);
            return thread;
        });
    }

    /** With up to one engine a core. */
    public static Review start(Path program, EngineScale scale, long nodes) {
        return new Review(
                Stream.generate(() -> new Analyst(DeepEngine.repeatable(program), scale))
                        .limit(Runtime.getRuntime().availableProcessors())
                        .toList(),
                nodes);
    }

    /** It fails with an {@code EngineException} if the engine fails twice. */
    public CompletableFuture<Deep> look(Position position) {
        return CompletableFuture.supplyAsync(() -> lookNow(position), threads);
    }

    /** For each move, the move with its deep part. A position that two of them share is searched once. */
    public List<CompletableFuture<PlyRecord>> deepen(List<PlyRecord> moves) {
        Map<String, CompletableFuture<Deep>> looks = new HashMap<>();
        List<CompletableFuture<PlyRecord>> deepened = new ArrayList<>();
        for (PlyRecord move : moves) {
            CompletableFuture<Deep> deep = move.resultSignal()
                    ? look(move.fen(), looks)
                    : look(move.fenBefore(), looks)
                            .thenCombine(
                                    look(move.fen(), looks), (before, after) -> Analyst.judged(before, move, after));
            deepened.add(deep.thenApply(move::withDeep));
        }
        return deepened;
    }

    @Override
    public void close() {
        analysts.forEach(Analyst::close);
        threads.shutdown();
    }

    private CompletableFuture<Deep> look(String fen, Map<String, CompletableFuture<Deep>> looks) {
        return looks.computeIfAbsent(fen, text -> look(Fen.parse(text)));
    }

    private Deep lookNow(Position position) {
        Analyst analyst = free.remove();
        try {
            Deep deep = analyst.look(position, nodes, () -> true);
            if (deep == null) {
                throw new CancellationException("The engines are closed.");
            }
            return deep;
        } finally {
            free.add(analyst);
        }
    }
}
