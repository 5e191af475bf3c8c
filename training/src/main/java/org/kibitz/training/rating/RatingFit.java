package org.kibitz.training.rating;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.kibitz.models.trees.Forest;
import org.kibitz.models.trees.Row;
import org.kibitz.rating.Evidence;
import org.kibitz.rating.Interval;
import org.kibitz.rating.MoveInput;
import org.kibitz.rating.RatingModel;
import org.kibitz.training.boost.Boosting;
import org.kibitz.training.boost.Sample;
import org.kibitz.training.boost.Trees;

/** The rating model's forests. The game forest learns from scores that a move forest gave to the other half's games. */
record RatingFit(List<Trees> moves, Trees game) {
    private static final String MOVES = "num_leaves=48 learning_rate=1.4 min_data_in_leaf=500 lambda_l2=1000 "
            + "feature_fraction=0.35 extra_trees=true";
    private static final String GAME = "objective=l2 num_leaves=8 learning_rate=0.1 min_data_in_leaf=400 "
            + "lambda_l2=300 feature_fraction=0.5 extra_trees=true";

    /** Neighbouring plies teach the game forest much the same, so it gets one in this many. */
    private static final int STRIDE = 16;

    static RatingFit of(List<Lesson> lessons, double centre, int trees, long seed, Consumer<String> progress) {
        progress.accept("Growing the move forests on " + lessons.size() + " games");
        List<Trees> moves = Stream.of(0, 1)
                .parallel()
                .map(half -> moveForest(half(lessons, half), centre, trees, seed + half))
                .toList();
        progress.accept("Growing the game forest");
        List<Sample> samples = Stream.of(0, 1)
                .parallel()
                .flatMap(half -> pooled(half(lessons, half), moves.get(1 - half).forest(), seed + half).stream())
                .toList();
        return new RatingFit(moves, new Boosting(Evidence.INPUTS, 1 + trees / 3, GAME, seed).fit(samples));
    }

    Map<String, Trees> forests() {
        return Map.of("moves-a", moves.get(0), "moves-b", moves.get(1), "game", game);
    }

    /** The model less the forest that learnt from this half. */
    RatingModel without(int half, Interval interval) {
        Forest other = moves.get(1 - half).forest();
        return new RatingModel(other, other, game.forest(), interval);
    }

    private static List<Lesson> half(List<Lesson> lessons, int half) {
        return lessons.stream().filter(each -> each.half() == half).toList();
    }

    private static Trees moveForest(List<Lesson> lessons, double centre, int trees, long seed) {
        List<Sample> samples = lessons.stream()
                .flatMap(each -> each.rows().stream())
                .map(row -> new Sample(row.values(), 0, 1))
                .toList();
        return new Boosting(RatingModel.MOVE_INPUTS, trees, MOVES, seed).fit(samples, new PooledLoss(lessons, centre));
    }

    private static List<Sample> pooled(List<Lesson> lessons, Forest forest, long seed) {
        Random random = new Random(seed);
        List<Sample> samples = new ArrayList<>();
        for (Lesson lesson : lessons) {
            if (!lesson.heldOut()) {
                pool(lesson, forest, random.nextInt(STRIDE), samples);
            }
        }
        return samples;
    }

    private static void pool(Lesson lesson, Forest forest, int offset, List<Sample> samples) {
        Evidence evidence = Evidence.NONE;
        for (Row<MoveInput> row : lesson.rows()) {
            evidence = evidence.after(row, forest.predict(row.values()));
            if (evidence.plies() % STRIDE == offset) {
                boolean firstMoved = evidence.plies() % 2 == 1;
                double pooled = evidence.pooledScore();
                samples.add(new Sample(evidence.row(firstMoved), lesson.first() - pooled, lesson.weight()));
                samples.add(new Sample(evidence.row(!firstMoved), lesson.second() - pooled, lesson.weight()));
            }
        }
    }
}
