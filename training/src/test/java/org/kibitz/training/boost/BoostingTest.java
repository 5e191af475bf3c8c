package org.kibitz.training.boost;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.microsoft.ml.lightgbm.PredictionType;
import io.github.metarank.lightgbm4j.LGBMBooster;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BoostingTest {
    private static final List<String> INPUTS = List.of("whole", "signed", "patchy");
    private final Random random = new Random(1);

    @ParameterizedTest
    @ValueSource(strings = {"objective=l2", "objective=gamma", "objective=quantile alpha=0.9"})
    void javaPredictsWhatLightGbmPredicts(String objective) throws Exception {
        Trees trees = new Boosting(INPUTS, 30, objective, 1).fit(samples());

        try (LGBMBooster booster = LGBMBooster.loadModelFromString(trees.text())) {
            for (Sample sample : samples()) {
                float[] row = sample.row();
                // Training saw none of the first two inputs missing.
                row[random.nextInt(2)] *= random.nextInt(4) == 0 ? Float.NaN : 1;
                double expected = booster.predictForMatSingleRow(row, PredictionType.C_API_PREDICT_RAW_SCORE);
                assertThat(trees.forest().predict(row)).isCloseTo(expected, within(1e-9));
            }
        }
    }

    @Test
    void aSeedAlwaysGivesTheSameTrees() {
        List<Sample> samples = samples();
        String settings = "objective=l2 extra_trees=true";

        assertThat(new Boosting(INPUTS, 5, settings, 1).fit(samples).text())
                .isEqualTo(new Boosting(INPUTS, 5, settings, 1).fit(samples).text())
                .isNotEqualTo(new Boosting(INPUTS, 5, settings, 2).fit(samples).text());
    }

    private List<Sample> samples() {
        return Stream.generate(() -> {
                    float patchy = random.nextBoolean() ? Float.NaN : random.nextFloat();
                    float[] row = {random.nextInt(5), (float) random.nextGaussian(), patchy};
                    return new Sample(row, 1 + row[0] + row[1] * row[1] + (Float.isNaN(patchy) ? 3 : 5 * patchy), 1);
                })
                .limit(1_000)
                .toList();
    }
}
