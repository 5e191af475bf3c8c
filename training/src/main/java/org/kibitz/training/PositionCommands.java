package org.kibitz.training;

import org.kibitz.training.classifier.ScoreClassifier;
import org.kibitz.training.classifier.TrainClassifier;
import org.kibitz.training.endgame.ScoreEndgame;
import org.kibitz.training.endgame.TrainEndgame;
import org.kibitz.training.positional.ScorePositional;
import org.kibitz.training.positional.TrainPositional;
import org.kibitz.training.study.classifier.StudyClassifier;
import org.kibitz.training.study.endgame.StudyEndgame;
import org.kibitz.training.study.positional.StudyPositional;

/** The commands of the models that read a position alone. */
public final class PositionCommands {
    private PositionCommands() {}

    public static void addTo(Verbs verbs) {
        verbs.train(new TrainClassifier()).score(new ScoreClassifier()).study(new StudyClassifier());
        verbs.train(new TrainPositional()).score(new ScorePositional()).study(new StudyPositional());
        verbs.train(new TrainEndgame()).score(new ScoreEndgame()).study(new StudyEndgame());
    }
}
