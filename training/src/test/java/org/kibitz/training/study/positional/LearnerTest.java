package org.kibitz.training.study.positional;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LearnerTest {
    @ParameterizedTest
    @EnumSource
    void everyLearnerFindsAPlainRule(Learner learner) {
        Random random = new Random(1);
        List<double[]> rows = new ArrayList<>();
        for (int i = 0; i < 300; i++) {
            rows.add(random.ints(4, 0, 20).asDoubleStream().toArray());
        }
        Predicate<double[]> rule =
                learner.fit(rows, rows.stream().map(row -> row[0] > row[1]).toList(), 1);
        assertThat(rule.test(new double[] {16, 3, 9, 9})).isTrue();
        assertThat(rule.test(new double[] {3, 16, 9, 9})).isFalse();
    }
}
