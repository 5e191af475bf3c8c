package org.kibitz.training.classifier;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.kibitz.chess.feature.Material;
import org.kibitz.models.classifier.Classification;
import org.kibitz.models.classifier.Outputs;
import org.kibitz.models.classifier.PositionClassifier;
import org.kibitz.training.Table;

/** The percentages of positions put in the right class, and the mean error of White's win percent. */
record Accuracy(int positions, double class3, double class5, double class11, double winPercentError) {
    static Accuracy ofNetwork(PositionClassifier classifier, List<Scored> truth) {
        return of(classifier.classify(truth.stream().map(Scored::position).toList()), truth);
    }

    static Accuracy ofMaterialCount(List<Scored> truth) {
        return of(
                truth.stream()
                        .map(scored -> Classification.of(100 * Material.difference(scored.position())))
                        .toList(),
                truth);
    }

    static Accuracy of(List<Classification> answers, List<Scored> truth) {
        double[] sums = new double[4];
        for (int i = 0; i < truth.size(); i++) {
            Classification answer = answers.get(i);
            Classification right = Classification.of(truth.get(i).cp());
            sums[0] += answer.class3() == right.class3() ? 1 : 0;
            sums[1] += answer.class5() == right.class5() ? 1 : 0;
            sums[2] += answer.class11() == right.class11() ? 1 : 0;
            sums[3] += Math.abs(Outputs.winChance(answer.cp()) - Outputs.winChance(right.cp()));
        }
        double[] percent = IntStream.range(0, sums.length)
                .mapToDouble(i -> 100 * sums[i] / truth.size())
                .toArray();
        return new Accuracy(truth.size(), percent[0], percent[1], percent[2], percent[3]);
    }

    static Table table() {
        return new Table(
                "Positions", "Count", "Judge", "3 classes, %", "5 classes, %", "11 classes, %", "Win percent error");
    }

    void addTo(Table table, String sample, String judge) {
        table.row(
                sample,
                Table.number(positions, 0),
                judge,
                cell(class3),
                cell(class5),
                cell(class11),
                cell(winPercentError));
    }

    Map<String, Double> forCard() {
        Map<String, Double> scores = new LinkedHashMap<>();
        scores.put("class3Percent", Math.round(class3 * 100) / 100.0);
        scores.put("class5Percent", Math.round(class5 * 100) / 100.0);
        scores.put("class11Percent", Math.round(class11 * 100) / 100.0);
        scores.put("winPercentError", Math.round(winPercentError * 100) / 100.0);
        return scores;
    }

    private String cell(double value) {
        return positions == 0 ? "-" : Table.number(value, 1);
    }
}
