package org.kibitz.training.timing;

import org.kibitz.training.Verbs;
import org.kibitz.training.timing.clock.ScoreClock;
import org.kibitz.training.timing.clock.TrainClock;
import org.kibitz.training.timing.export.ExportCommand;
import org.kibitz.training.timing.match.MatchCommand;
import org.kibitz.training.timing.plan.PlanCommand;
import org.kibitz.training.timing.study.StudyTiming;

/** The commands of the think-time and clock models, and those that coach the clock. */
public final class TimingCommands {
    private TimingCommands() {}

    public static void addTo(Verbs verbs) {
        verbs.train(new TrainTiming()).score(new ScoreTiming()).study(new StudyTiming());
        verbs.train(new TrainClock()).score(new ScoreClock());
        verbs.own(new ExportCommand()).own(new PlanCommand()).own(new MatchCommand());
    }
}
