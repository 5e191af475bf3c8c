package org.kibitz.training.timing;

import org.kibitz.training.Verbs;

/** The commands of the think-time model. */
public final class TimingCommands {
    private TimingCommands() {}

    public static void addTo(Verbs verbs) {
        verbs.train(new TrainTiming()).score(new ScoreTiming());
    }
}
