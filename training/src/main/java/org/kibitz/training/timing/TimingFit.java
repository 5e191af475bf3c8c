package org.kibitz.training.timing;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import org.kibitz.models.trees.Forest;
import org.kibitz.models.trees.inputs.Tempo;
import org.kibitz.timing.TimingModel;
import org.kibitz.training.boost.Boosting;
import org.kibitz.training.boost.Sample;
import org.kibitz.training.boost.Stats;
import org.kibitz.training.boost.Trees;

/** Grows the think-time model's forests one upon another, and calibrates its interval. */
final class TimingFit {
    private static final String CENTRE =
            "objective=l2 num_leaves=80 learning_rate=0.07 min_data_in_leaf=100 lambda_l2=50 "
                    + "feature_fraction=0.3 bagging_fraction=0.5 bagging_freq=1";
    private static final String ENGINE =
            "objective=l2 num_leaves=24 learning_rate=0.05 min_data_in_leaf=200 lambda_l2=50 feature_fraction=0.4";
    private static final String SHAPE = " num_leaves=24 learning_rate=0.15 min_data_in_leaf=400 feature_fraction=0.3";

    /** The small forests learn from a sample of about this size. */
    private static final int SHAPE_MOVES = 150_000;

    private static final int FEWEST_TO_CALIBRATE = 500;

    private final Map<String, Trees> forests = new LinkedHashMap<>();
    private final int humanModel;
    private final long seed;
    private final Random random;
    private final Consumer<String> progress;

    TimingFit(int humanModel, long seed, Consumer<String> progress) {
        this.humanModel = humanModel;
        this.seed = seed;
        this.random = new Random(seed);
        this.progress = progress;
    }

    Map<String, Trees> forests() {
        return forests;
    }

    /** @param trees the size of the centre forest, which the others follow */
    TimingModel fit(List<Example> training, List<Example> validation, int trees) {
        return fitAround(grow("centre", trees, CENTRE, blind(training)), training, validation, trees);
    }

    private TimingModel fitAround(Forest centre, List<Example> training, List<Example> validation, int trees) {
        double share = (double) SHAPE_MOVES / training.size();
        List<Example> judged =
                training.stream().filter(each -> each.question().judged()).toList();
        List<Example> shaping =
                training.stream().filter(each -> random.nextDouble() < share).toList();
        judged.forEach(each -> TimingModel.locate(each.question(), centre, null));
        // With no engine at all, this forest learns that there is nothing to add.
        Forest engine = judged.isEmpty()
                ? grow("engine", 1, ENGINE, samples(shaping, each -> 0))
                : grow("engine", 1 + trees / 3, ENGINE, samples(judged, each -> each.level(0.5) - each.centre()));
        shaping.forEach(each -> TimingModel.locate(each.question(), centre, engine));
        int small = 1 + trees / 8;
        List<Sample> ratios = samples(shaping, each -> StrictMath.exp(each.level(0.5) - each.centre()));
        List<Sample> spread = samples(shaping, each -> each.level(random.nextDouble()) - each.centre());
        TimingModel raw = new TimingModel(
                centre,
                engine,
                grow("mean", small, "objective=gamma" + SHAPE, ratios),
                grow("p10", small, "objective=quantile alpha=0.1" + SHAPE, spread),
                grow("p50", small, "objective=quantile alpha=0.5" + SHAPE, spread),
                grow("p90", small, "objective=quantile alpha=0.9" + SHAPE, spread),
                calibration(tempo -> 1));
        return raw.with(calibration(tempo -> stretch(raw, validation, tempo)));
    }

    /** The centre forest never reads the engine, so the many games without it teach as much as the few with it. */
    private static List<Sample> blind(List<Example> examples) {
        return examples.stream()
                .map(each -> new Sample(each.question().withoutEngine(), each.level(0.5), each.weight()))
                .toList();
    }

    private static List<Sample> samples(List<Example> examples, ToDoubleFunction<Example> label) {
        return examples.stream()
                .map(each -> each.labelled(label.applyAsDouble(each)))
                .toList();
    }

    private Forest grow(String name, int trees, String settings, List<Sample> samples) {
        progress.accept("Growing the " + name + " forest on " + samples.size() + " moves");
        Trees grown = new Boosting(TimingModel.INPUTS, trees, settings, seed).fit(samples);
        forests.put(name, grown);
        return grown.forest();
    }

    private TimingModel.Calibration calibration(ToDoubleFunction<Tempo> stretchOf) {
        Map<Tempo, Double> stretch = new EnumMap<>(Tempo.class);
        for (Tempo tempo : Tempo.values()) {
            stretch.put(tempo, stretchOf.applyAsDouble(tempo));
        }
        return new TimingModel.Calibration(humanModel, stretch);
    }

    private static double stretch(TimingModel model, List<Example> validation, Tempo tempo) {
        record Case(Example example, TimingModel.Levels levels) {}
        List<Case> cases = new ArrayList<>();
        for (Example example : validation) {
            if (example.question().budget().tempo() == tempo) {
                cases.add(new Case(example, model.levels(example.question())));
            }
        }
        if (cases.size() < FEWEST_TO_CALIBRATE) {
            return 1;
        }
        double low = 0.5;
        double high = 2;
        while (high - low > 0.001) {
            double stretch = (low + high) / 2;
            double covered = Stats.mean(
                    cases,
                    each -> Think.covered(
                            each.example.spentMs(),
                            each.example.tickMs(),
                            each.levels.thinkTime(each.example.question().budget(), stretch)));
            if (covered < 0.8) {
                low = stretch;
            } else {
                high = stretch;
            }
        }
        return Stats.rounded(high);
    }
}
