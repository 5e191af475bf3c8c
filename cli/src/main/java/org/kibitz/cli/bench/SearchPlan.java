package org.kibitz.cli.bench;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.kibitz.engine.EnginePool;
import org.kibitz.engine.Search;
import org.kibitz.eval.Evaluator;
import org.kibitz.feature.FeatureStage;

/** The searches that Kibitz makes for a game, so that a baseline can make the same. */
record SearchPlan(GameSupply.Game game, List<Step> searches) {
    /** @param nodes at which the search ended */
    record Step(Search search, int nodes) {}

    /** Evaluates the games to find out. */
    static List<SearchPlan> of(List<GameSupply.Game> games, Path engine) {
        try (EnginePool pool = EnginePool.start(engine)) {
            return games.stream().map(game -> of(game, pool)).toList();
        }
    }

    private static SearchPlan of(GameSupply.Game game, EnginePool pool) {
        List<Step> made = Collections.synchronizedList(new ArrayList<>());
        Evaluator.withoutClassifier((search, priority) -> pool.search(search, priority)
                        .thenApply(result -> {
                            made.add(new Step(search, result.nodes()));
                            return result;
                        }))
                .evaluate(FeatureStage.events(game.whole().withReceivedAt(Instant.EPOCH)));
        return new SearchPlan(game, List.copyOf(made));
    }
}
