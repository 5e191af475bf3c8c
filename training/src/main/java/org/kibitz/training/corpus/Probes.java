package org.kibitz.training.corpus;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Color;
import org.kibitz.chess.Position;
import org.kibitz.chess.Uci;
import org.kibitz.engine.SearchResult;
import org.kibitz.events.Eval;
import org.kibitz.models.human.SearchedMoves;
import org.kibitz.training.label.Labels;

/** What the probe finds in each position of a game. */
public record Probes(List<Position> positions, List<Eval> evals, List<@Nullable SearchResult> searches) {
    /** It searches what the cache of labels lacks. */
    public static Probes of(List<Position> positions, Labels labels) {
        List<Eval> evals = labels.score(positions);
        List<@Nullable SearchResult> searches = new ArrayList<>();
        positions.forEach(position -> searches.add(labels.cached(position)));
        return new Probes(positions, evals, searches);
    }

    /** For the side to move before this ply. */
    public double winPercent(int ply) {
        double white = evals.get(ply).winPercent();
        return positions.get(ply).turn() == Color.WHITE ? white : 100 - white;
    }

    /** Null where the position needed no search. */
    public @Nullable SearchedMoves searched(int ply) {
        SearchResult result = searches.get(ply);
        Eval.Search search = evals.get(ply).search();
        if (result == null || search == null) {
            return null;
        }
        Position position = positions.get(ply);
        SearchResult.Line second = result.second();
        return new SearchedMoves(
                Uci.parse(position, result.best().move()),
                second == null ? null : Uci.parse(position, second.move()),
                winPercent(ply),
                search.gap());
    }
}
