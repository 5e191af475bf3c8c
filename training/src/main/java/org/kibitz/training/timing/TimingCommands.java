package org.kibitz.training.timing;

import org.kibitz.training.Verbs;
import org.kibitz.training.study.timing.StudyTiming;
import org.kibitz.training.timing.clock.ScoreClock;
import org.kibitz.training.timing.clock.TrainClock;

/** The commands of the think-time and clock models. */
public final class TimingCommands {
    private TimingCommands() {}

    public static void addTo(Verbs verbs) {
        verbs.train(new TrainTiming()).score(new ScoreTiming()).study(new StudyTiming());
        verbs.train(new TrainClock()).score(new ScoreClock());
    }
}
