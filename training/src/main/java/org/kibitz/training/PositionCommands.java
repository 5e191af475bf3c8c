package org.kibitz.training;

import org.kibitz.training.classifier.ScoreClassifier;
import org.kibitz.training.classifier.TrainClassifier;

/** The commands of the models that read a position alone. */
public final class PositionCommands {
    private PositionCommands() {}

    public static void addTo(Verbs verbs) {
        verbs.train(new TrainClassifier()).score(new ScoreClassifier());
    }
}
