package org.kibitz.training.label;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Fen;
import org.kibitz.chess.Position;
import org.kibitz.engine.EngineException;
import org.kibitz.engine.EnginePool;
import org.kibitz.engine.Engines;
import org.kibitz.engine.Probe;
import org.kibitz.engine.Search;
import org.kibitz.engine.SearchLimits;
import org.kibitz.engine.SearchPriority;
import org.kibitz.engine.SearchResult;
import org.kibitz.engine.Searcher;
import org.kibitz.eval.EngineScale;
import org.kibitz.eval.Evaluated;
import org.kibitz.eval.Evaluator;
import org.kibitz.eval.SolvedPosition;
import org.kibitz.events.Eval;
import org.kibitz.events.GameEvent;
import org.kibitz.events.PlyRecord;
import org.kibitz.models.ModelFiles;

/**
 * Gives training games the probes that the models would read from the eval service's evals. Each search is
 * kept on disk as it ends, one file per engine and budget, so a run that was stopped goes on where it was. Thread-safe.
 */
public final class Labels implements Closeable {
    private static final String UNSETTLED = " unsettled";

    private final EnginePool pool;
    private final LabelFile file;
    private final Path program;
    private final Evaluator evaluator;
    private final Evaluator served;

    private Labels(Path program, EnginePool pool, LabelFile file) {
        EngineScale scale = EngineScale.of(pool.engineName(), ModelFiles.shipped());
        if (scale.warning() != null) {
            System.getLogger(Labels.class.getName()).log(System.Logger.Level.WARNING, scale.warning());
        }
        this.evaluator = Evaluator.ofProbes(this::search).scaled(scale);
        this.served = Evaluator.withoutClassifier(this::search).scaled(scale);
        this.program = program;
        this.pool = pool;
        this.file = file;
    }

    /** With the Stockfish that is found, in Kibitz's cache folder. */
    public static Labels open() throws IOException {
        return open(Engines.AUTO);
    }

    /**
     * In Kibitz's cache folder.
     *
     * @param engine {@code auto} or a path
     * @throws EngineException if there is no such engine
     */
    public static Labels open(String engine) throws IOException {
        Path program = Engines.find(engine)
                .orElseThrow(
                        () -> new EngineException(
                                "Labelling games needs Stockfish. Install it (apt install stockfish, brew install stockfish)."));
        return open(program, Engines.cacheFolder().resolve("labels"));
    }

    public static Labels open(Path program, Path folder) throws IOException {
        EnginePool pool = EnginePool.start(program);
        String name = pool.engineName().toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9.]+", "-");
        try {
            return new Labels(program, pool, new LabelFile(folder.resolve(name + "-" + Probe.NODES + "-nodes.tsv")));
        } catch (IOException e) {
            pool.close();
            throw e;
        }
    }

    /**
     * The same events, with an eval on each move. It searches what the cache lacks, on all cores.
     *
     * @throws EngineException if the engine fails twice on a position
     * @throws IllegalArgumentException if a move has a bad FEN
     */
    public List<GameEvent> label(List<? extends GameEvent> events) {
        return evaluator.evaluate(events).stream().map(Labels::accepted).toList();
    }

    /** One eval a position, in order. */
    public List<Eval> score(List<Position> positions) {
        return evaluator.evaluateAll(positions);
    }

    /** The probe of a position that has been scored; null if it needed none. */
    public @Nullable SearchResult cached(Position position) {
        return file.get(Probe.key(position));
    }

    /** For any search. Their results are not kept on disk. */
    public Searcher engines() {
        return pool;
    }

    /** An evaluator of probes, which go through the cache. */
    public Evaluator evaluator() {
        return evaluator;
    }

    /** An evaluator that searches as deeply as the service does, through the cache. */
    public Evaluator served() {
        return served;
    }

    public Path program() {
        return program;
    }

    /** Whether {@link #label} would need no search. */
    public boolean isCached(List<? extends GameEvent> events) {
        String checked = "";
        // From the end, where a game is least likely to share positions with others.
        for (int i = events.size() - 1; i >= 0; i--) {
            if (events.get(i) instanceof PlyRecord move) {
                if (!(move.fen().equals(checked) || isCached(move.fen())) || !isCached(move.fenBefore())) {
                    return false;
                }
                checked = move.fenBefore();
            }
        }
        return true;
    }

    /** Whether the position is in the cache or needs no search. */
    public boolean isCached(Position position) {
        return file.get(Probe.key(position)) != null || SolvedPosition.of(position) != null;
    }

    /** For a model's card, such as {@code Stockfish 15.1}. */
    public String engineName() {
        return pool.engineName();
    }

    /** The positions in the cache. */
    public int size() {
        return file.size();
    }

    /** The searches made since the cache was opened. */
    public long searches() {
        return pool.searches();
    }

    @Override
    public void close() throws IOException {
        pool.close();
        file.close();
    }

    private boolean isCached(String fen) {
        // A canonical FEN is found without being parsed.
        return file.get(fen.substring(0, Math.max(0, fen.lastIndexOf(' ')))) != null || isCached(Fen.parse(fen));
    }

    private CompletableFuture<SearchResult> search(Search search, SearchPriority priority) {
        boolean probe = search.limits().equals(SearchLimits.PROBE);
        String key = probe ? Probe.key(search.root().position()) : search.key().toString();
        SearchResult known = file.get(key);
        SearchResult unsettled = probe ? null : file.get(key + UNSETTLED);
        if (unsettled != null) {
            known = new SearchResult(
                    unsettled.depth(),
                    unsettled.changes(),
                    unsettled.best(),
                    unsettled.second(),
                    search.limits().maxNodes(),
                    false);
        }
        if (known != null) {
            return CompletableFuture.completedFuture(known);
        }
        return pool.search(search, priority).thenApply(result -> {
            file.add(probe || result.settled() ? key : key + UNSETTLED, result);
            return result;
        });
    }

    private static GameEvent accepted(Evaluated outcome) {
        if (outcome.error() != null) {
            throw new IllegalArgumentException("game " + outcome.event().gameId() + ": " + outcome.error());
        }
        return outcome.event();
    }
}
