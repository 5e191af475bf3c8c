package org.kibitz.models.trees;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
