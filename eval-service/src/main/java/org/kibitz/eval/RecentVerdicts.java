package org.kibitz.eval;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.kibitz.chess.Position;

/** A classifier that remembers. A live move arrives alone, and the position before it was judged with the last move. */
final class RecentVerdicts implements Classifier {
    private static final int KEPT = 20_000;

    private final Classifier classifier;
    private final Cache<Position, Verdict> recent =
            Caffeine.newBuilder().maximumSize(KEPT).executor(Runnable::run).build();

    RecentVerdicts(Classifier classifier) {
        this.classifier = classifier;
    }

    @Override
    public List<Verdict> classify(List<Position> positions) {
        Map<Position, Verdict> all = recent.getAll(positions, missing -> judge(List.copyOf(missing)));
        return positions.stream().map(each -> requireNonNull(all.get(each))).toList();
    }

    private Map<Position, Verdict> judge(List<Position> positions) {
        List<Verdict> verdicts = classifier.classify(positions);
        Map<Position, Verdict> judged = new HashMap<>();
        for (int i = 0; i < positions.size(); i++) {
            judged.put(positions.get(i), verdicts.get(i));
        }
        return judged;
    }
}
