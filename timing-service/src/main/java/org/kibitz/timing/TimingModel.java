package org.kibitz.timing;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Timing.ThinkTime;
import org.kibitz.models.StoredModel;
import org.kibitz.models.trees.Forest;
import org.kibitz.models.trees.Row;
import org.kibitz.models.trees.inputs.Tempo;

/**
 * Predicts a think time's distribution. One large forest gives the centre, as a {@link Budget#level}, and a second
 * corrects it where the engine has spoken. Four small ones say how far from it the mean and each quantile lie.
 */
public record TimingModel(
        Forest centre, Forest engine, Forest mean, Forest p10, Forest p50, Forest p90, Calibration calibration) {
    public static final String NAME = "timing";
    public static final int FORMAT = 2;
    public static final List<String> INPUTS = Row.names(TimingInput.class);

    /**
     * @param humanModel the fingerprint of the human-move model that it was trained on
     * @param stretch by how much to widen p10 and p90 about the median, so that they hold 80% of unseen moves
     */
    public record Calibration(int humanModel, Map<Tempo, Double> stretch) {
        public Calibration {
            if (stretch == null || !stretch.keySet().containsAll(List.of(Tempo.values()))) {
                throw new IllegalArgumentException("stretch needs a value for each speed");
            }
            stretch = Collections.unmodifiableMap(new EnumMap<>(stretch));
        }
    }

    /** A distribution on the scale of {@link Budget#level}, before calibration. */
    public record Levels(double mean, double p10, double p50, double p90) {
        /** In order, and never beyond the clock. */
        public ThinkTime thinkTime(Budget budget, double stretch) {
            return new ThinkTime(
                    budget.thinkMs(mean),
                    budget.thinkMs(p50 - stretch * Math.max(0, p50 - p10)),
                    budget.thinkMs(p50),
                    budget.thinkMs(p50 + stretch * Math.max(0, p90 - p50)));
        }
    }

    static TimingModel load(StoredModel files) {
        return new TimingModel(
                files.forest("centre", INPUTS),
                files.forest("engine", INPUTS),
                files.forest("mean", INPUTS),
                files.forest("p10", INPUTS),
                files.forest("p50", INPUTS),
                files.forest("p90", INPUTS),
                files.calibration(Calibration.class));
    }

    public TimingModel with(Calibration newCalibration) {
        return new TimingModel(centre, engine, mean, p10, p50, p90, newCalibration);
    }

    /** Sets the question's {@link TimingInput#CENTRE} from these forests. */
    public static void locate(TimingRow question, Forest centre, @Nullable Forest engine) {
        float[] row = question.row().values();
        question.row().set(TimingInput.CENTRE, centre.predict(row));
        if (engine != null && question.judged()) {
            question.row().set(TimingInput.CENTRE, question.row().get(TimingInput.CENTRE) + engine.predict(row));
        }
    }

    /** Fills in the question's {@link TimingInput#CENTRE} on the way. */
    public Levels levels(TimingRow question) {
        float[] row = question.row().values();
        locate(question, centre, engine);
        double level = question.row().get(TimingInput.CENTRE);
        return new Levels(
                level + mean.predict(row),
                level + p10.predict(row),
                level + p50.predict(row),
                level + p90.predict(row));
    }

    public ThinkTime predict(TimingRow question) {
        Budget budget = question.budget();
        return levels(question)
                .thinkTime(budget, requireNonNull(calibration.stretch().get(budget.tempo())));
    }
}
