package org.kibitz.training.classifier;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.kibitz.chess.Fen;
import org.kibitz.chess.Position;
import org.kibitz.models.ModelFiles;
import org.kibitz.models.classifier.PositionClassifier;
import org.kibitz.testing.Needs;

class AccuracyTest {
    @Test
    void materialCountIsScoredOnEachScale() {
        Position level = Position.initial();
        Position knightDown = Fen.parse("1n2k3/p7/8/8/8/8/P7/4K3 w");
        Accuracy accuracy = Accuracy.ofMaterialCount(List.of(
                new Scored(level, 0), new Scored(level, 100), new Scored(knightDown, -500), new Scored(knightDown, 0)));
        assertThat(List.of(accuracy.class3(), accuracy.class5(), accuracy.class11()))
                .containsExactly(75.0, 50.0, 25.0);
        // Win percents: 50 against 50 and 59.1; 24.9 against 13.7 and 50.
        assertThat(accuracy.winPercentError()).isCloseTo((9.1 + 11.2 + 25.1) / 4, within(0.05));
    }

    /** Fails if the inputs come to mean something else than they did when the weights were trained. */
    @Test
    void theShippedModelReachesThePapersAccuracyOnUnseenGames() throws IOException {
        List<Scored> truth = new ArrayList<>();
        ScoredGames.read(Needs.data(ScoredGames.TEST), 250, new PrintWriter(Writer.nullWriter()), truth::addAll);
        PositionClassifier classifier = PositionClassifier.load(ModelFiles.shipped());
        Accuracy accuracy = Accuracy.ofNetwork(classifier, truth);
        assertThat(accuracy.class3()).isGreaterThan(82.5);
        assertThat(accuracy.class5()).isGreaterThan(76.7);
        assertThat(accuracy.class11()).isGreaterThan(55.8);
    }
}
