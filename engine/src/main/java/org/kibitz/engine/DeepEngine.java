package org.kibitz.engine;

import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * An engine process for deep searches, started when first needed and replaced when it fails. It is not one of the pool's,
 * so a quick search never waits for it to stop and never shares its hash table.
 */
public final class DeepEngine implements DeepSearcher {
    private static final System.Logger LOG = System.getLogger(DeepEngine.class.getName());
    private static final String OPTIONS = """
            setoption name Threads value 1
            setoption name Hash value 32
            """;

    /** Long, since an engine of low priority gets little of a busy machine. */
    private static final Duration TIMEOUT = Duration.ofSeconds(60);

    /** A fiftieth of Stockfish's usual pace. An engine that is slower counts as hung. */
    private static final long SLOWEST_NODES_PER_MS = 10;

    private static final long WATCH_MS = 10;
    private static final long PAUSE_MS = 50;
    private static final ScheduledExecutorService WATCHER =
            Executors.newSingleThreadScheduledExecutor(DaemonThreads.named("kibitz-deep-watcher"));

    private final List<String> launcher;
    private final Path program;
    private final BooleanSupplier coreFree;
    private final boolean repeatable;
    private final Duration timeout;
    private volatile @Nullable UciEngine engine;
    private volatile boolean closed;

    DeepEngine(List<String> launcher, Path program, BooleanSupplier coreFree, boolean repeatable, Duration timeout) {
        this.launcher = launcher;
        this.program = program;
        this.coreFree = coreFree;
        this.repeatable = repeatable;
        this.timeout = timeout;
    }

    /** Clears the engine before each search, so a position and a budget always give the same result. */
    public static DeepEngine repeatable(Path program) {
        return new DeepEngine(List.of(), program, () -> true, true, TIMEOUT);
    }

    /**
     * Runs at low priority where there is a {@code nice}, and pauses while {@code coreFree} is false. It keeps its hash, so a
     * search that goes on with the rest of its nodes soon regains its depth.
     */
    public static DeepEngine yielding(Path program, BooleanSupplier coreFree) {
        return new DeepEngine(HostSystem.current().nice(19), program, coreFree, false, TIMEOUT);
    }

    /** As {@link #yielding}, but cleared before each position, so a search that never pauses always gives one result. */
    public static DeepEngine yieldingAndCleared(Path program, BooleanSupplier coreFree) {
        return new DeepEngine(HostSystem.current().nice(19), program, coreFree, true, TIMEOUT);
    }

    @Override
    public @Nullable DeepResult search(RootPosition root, long nodes, int lines, BooleanSupplier wanted) {
        BooleanSupplier goOn = () -> !closed && !EngineProcess.jvmStopping() && wanted.getAsBoolean();
        EngineException first = null;
        while (goOn.getAsBoolean()) {
            try {
                DeepResult result = spend(root, nodes, lines, goOn);
                if (first != null && result != null) {
                    LOG.log(Level.WARNING, "Restarted a deep engine: " + first.getMessage());
                }
                return result;
            } catch (EngineException e) {
                discard();
                if (first != null && goOn.getAsBoolean()) {
                    throw new EngineException("The engine failed twice on " + root.key() + ": " + e.getMessage(), e);
                }
                first = e;
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                break;
            }
        }
        return null;
    }

    @Override
    public void close() {
        closed = true;
        discard();
    }

    private @Nullable DeepResult spend(RootPosition root, long nodes, int lines, BooleanSupplier goOn)
            throws InterruptedException {
        DeepResult deepest = null;
        long left = nodes;
        String setUp = "setoption name MultiPV value " + lines + "\n" + (repeatable ? "ucinewgame\n" : "");
        while (left > 0 && goOn.getAsBoolean()) {
            if (!coreFree.getAsBoolean()) {
                Thread.sleep(PAUSE_MS);
                continue;
            }
            DeepOutput output = new DeepOutput();
            boolean stopped = run(root, setUp, left, output, () -> goOn.getAsBoolean() && coreFree.getAsBoolean());
            setUp = "";
            DeepResult result = output.resultFor(root.position());
            if (result != null && (deepest == null || result.depth() >= deepest.depth())) {
                deepest = result;
            }
            left = stopped ? left - output.nodes() : 0;
        }
        if (!goOn.getAsBoolean()) {
            return null;
        }
        if (deepest == null) {
            throw new EngineException("it gave no score");
        }
        return deepest;
    }

    /** Tells whether the engine was stopped. */
    private boolean run(RootPosition root, String setUp, long nodes, DeepOutput output, BooleanSupplier goOn) {
        UciEngine running = started();
        running.begin(
                root.position(),
                setUp + "position fen " + root.key() + "\ngo nodes " + nodes + "\n",
                timeout.plusMillis(nodes / SLOWEST_NODES_PER_MS));
        Stopper stopper = new Stopper(running, goOn);
        ScheduledFuture<?> watch = WATCHER.scheduleWithFixedDelay(stopper, WATCH_MS, WATCH_MS, TimeUnit.MILLISECONDS);
        try {
            running.readUntil(output::accept);
            return stopper.release();
        } finally {
            watch.cancel(false);
        }
    }

    private UciEngine started() {
        UciEngine running = engine;
        if (running == null) {
            running = UciEngine.start(launcher, program, OPTIONS, timeout);
            engine = running;
            if (closed) {
                discard();
            }
        }
        return running;
    }

    private void discard() {
        UciEngine running = engine;
        engine = null;
        if (running != null) {
            running.close();
        }
    }

    /** Stops one search at most once, and never the one after it. */
    private static final class Stopper implements Runnable {
        private final UciEngine engine;
        private final BooleanSupplier goOn;
        private boolean released;
        private boolean applied;

        Stopper(UciEngine engine, BooleanSupplier goOn) {
            this.engine = engine;
            this.goOn = goOn;
        }

        @Override
        public synchronized void run() {
            if (!released && !applied && !goOn.getAsBoolean()) {
                applied = true;
                engine.stop();
            }
        }

        synchronized boolean release() {
            released = true;
            engine.rest();
            return applied;
        }
    }
}
