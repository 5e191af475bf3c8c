package org.kibitz.eval;

import java.lang.System.Logger.Level;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Fen;
import org.kibitz.chess.FenException;
import org.kibitz.chess.Position;
import org.kibitz.eval.engine.EngineException;
import org.kibitz.eval.engine.SearchResult;
import org.kibitz.eval.engine.Searcher;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Mode;
import org.kibitz.events.PlyRecord;

/** The distinct positions of one call to the {@link Evaluator}. One thread at a time takes it through its steps. */
final class Batch {
    private static final System.Logger LOG = System.getLogger(Batch.class.getName());

    private final Map<String, Assessment> byFen = new LinkedHashMap<>();

    /** The positions that its moves lead to. */
    private final Set<Assessment> reached = new HashSet<>();

    private final EngineScale scale;
    private final @Nullable Insights insights;

    Batch(EngineScale scale, @Nullable Insights insights) {
        this.scale = scale;
        this.insights = insights;
    }

    /** Notes the event's positions. Ask for the outcome after {@link #collect}. */
    Supplier<Evaluated> add(GameEvent event) {
        if (!(event instanceof PlyRecord move)) {
            return () -> new Evaluated(event, null);
        }
        String field = "fenBefore";
        try {
            Assessment before = read(move.fenBefore());
            field = "fen";
            Assessment after = read(move.fen());
            if (move.resultSignal()) {
                Assessment shown = byFen.computeIfAbsent(move.fen(), fen -> after);
                return () -> new Evaluated(move.withEval(shown.alone(move.listed(), move.clocks())), null);
            }
            byFen.putIfAbsent(move.fenBefore(), before);
            Assessment shared = byFen.computeIfAbsent(move.fen(), fen -> after);
            reached.add(shared);
            return () -> new Evaluated(move.withEval(shared.after(before, move)), null);
        } catch (FenException e) {
            Evaluated rejected = new Evaluated(event, field + ": " + e.getMessage());
            return () -> rejected;
        }
    }

    Assessment add(Position position) {
        return byFen.computeIfAbsent(Fen.write(position), fen -> new Assessment(position, scale, insights));
    }

    /** Asks for every search. The result completes once all have ended, well or badly. */
    CompletableFuture<Void> search(Searcher searcher, Mode lane) {
        List<CompletableFuture<SearchResult>> requests = new ArrayList<>();
        List<Assessment> order = new ArrayList<>(byFen.values());
        if (lane == Mode.LIVE) {
            // If time runs out, these are in the cache for each game's next move. Otherwise that would need two
            // searches as well, and an overload would outlast its cause.
            order.sort(Comparator.comparing(each -> !reached.contains(each)));
        }
        for (Assessment each : order) {
            if (each.exact == null) {
                each.request = searcher.search(each.position, lane);
                requests.add(each.request);
            }
        }
        return CompletableFuture.allOf(requests.toArray(CompletableFuture[]::new))
                .exceptionally(failure -> null);
    }

    void classify(Classifier classifier) {
        List<Assessment> all = List.copyOf(byFen.values());
        if (all.isEmpty()) {
            return;
        }
        List<Classifier.Verdict> verdicts =
                classifier.classify(all.stream().map(each -> each.position).toList());
        for (int i = 0; i < all.size(); i++) {
            all.get(i).verdict = verdicts.get(i);
        }
    }

    /** Takes the searches that have ended. A position without one is left to the classifier. */
    void collect() {
        for (Assessment each : byFen.values()) {
            if (each.request == null || !each.request.isDone()) {
                continue;
            }
            try {
                each.search = each.request.join();
            } catch (CompletionException e) {
                if (each.verdict == null || !(e.getCause() instanceof EngineException failure)) {
                    throw e;
                }
                LOG.log(Level.WARNING, "Using the classifier. " + failure.getMessage());
            }
        }
    }

    /** Withdraws the searches that have not ended. */
    void withdraw() {
        for (Assessment each : byFen.values()) {
            if (each.request != null && !each.request.isDone()) {
                each.request.cancel(false);
            }
        }
    }

    private Assessment read(String fen) {
        Assessment known = byFen.get(fen);
        return known == null ? new Assessment(Fen.parse(fen), scale, insights) : known;
    }
}
