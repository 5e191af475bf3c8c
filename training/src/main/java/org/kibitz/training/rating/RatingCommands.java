package org.kibitz.training.rating;

import org.kibitz.training.Verbs;

/** The commands of the rating model. */
public final class RatingCommands {
    private RatingCommands() {}

    public static void addTo(Verbs verbs) {
        verbs.train(new TrainRating()).score(new ScoreRating()).study(new StudyRating());
    }
}
