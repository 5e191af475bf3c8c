package org.kibitz.models.trees;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kibitz.models.ModelFiles;
import org.kibitz.models.StoredModel;
import org.kibitz.models.positional.Balance;
import org.kibitz.models.positional.PositionalModel;

class ForestTest {
    private static final String TEXT = """
            feature_names=a b

            Tree=0
            split_feature=1
            threshold=0.5
            decision_type=8
            left_child=-1
            right_child=-2
            leaf_value=10 20

            end of trees
            """;

    @Test
    void aValueAtTheThresholdGoesLeftAndAMissingOneWhereTheTreeSays() {
        Forest forest = Forest.parse(TEXT);

        assertThat(forest.predict(new float[] {9, 0.5f})).isEqualTo(10);
        assertThat(forest.predict(new float[] {9, Math.nextUp(0.5f)})).isEqualTo(20);
        assertThat(forest.predict(new float[] {9, Float.NaN})).isEqualTo(20);
    }

    @Test
    void negativeNumbersAndBothZerosCompareAsFloatsDo() {
        Forest atZero = Forest.parse(TEXT.replace("0.5", "-0.0"));
        Forest below = Forest.parse(TEXT.replace("0.5", "-2"));
        assertThat(atZero.predict(new float[] {9, 0f})).isEqualTo(10);
        assertThat(atZero.predict(new float[] {9, Float.MIN_VALUE})).isEqualTo(20);
        assertThat(below.predict(new float[] {9, -3f})).isEqualTo(10);
        assertThat(below.predict(new float[] {9, -1f})).isEqualTo(20);
    }

    @Test
    void theChangesAreThoseOfPredictingWithOneInputChanged() {
        Forest forest = new StoredModel(
                        ModelFiles.shipped(), PositionalModel.NAME, PositionalModel.FORMAT, Balance.INPUTS)
                .forest(PositionalModel.BOARD, Balance.INPUTS);
        Random random = new Random(1);
        float[] row = new float[forest.inputs().size()];
        for (int i = 0; i < row.length; i++) {
            row[i] = random.nextInt(9) - 4;
        }
        double[] changes = forest.changes(row, new float[row.length]);
        for (int i = 0; i < row.length; i++) {
            float[] changed = row.clone();
            changed[i] = 0;
            assertThat(changes[i]).isCloseTo(forest.predict(changed) - forest.predict(row), within(1e-12));
        }
        assertThat(Arrays.stream(changes).filter(change -> change != 0)).hasSizeGreaterThan(10);
    }

    @ParameterizedTest
    @CsvSource({
        "end of trees,end,cut short",
        "left_child=-1,left_child=0,no such child",
        "split_feature=1,split_feature=2,does not exist",
        "decision_type=8,decision_type=1,categorical",
        "threshold=0.5,limit=0.5,threshold is missing"
    })
    void damageIsNamed(String good, String bad, String cause) {
        assertThatThrownBy(() -> Forest.parse(TEXT.replace(good, bad)))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(cause);
    }
}
