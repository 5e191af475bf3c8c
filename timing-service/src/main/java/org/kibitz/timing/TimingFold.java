package org.kibitz.timing;

import org.kibitz.events.GameTags;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Timing;
import org.kibitz.events.Timing.ThinkTime;
import org.kibitz.models.ModelFiles;
import org.kibitz.models.StoredModel;
import org.kibitz.models.human.HumanModel;
import org.kibitz.stage.PlyFold;
import org.kibitz.timing.outlook.BothClockUsages;
import org.kibitz.timing.outlook.ClockModel;
import org.kibitz.timing.outlook.OutlookFold;

/** After every ply, predicts the next think time, scores the last one and adds the clocks' outlook. Safe for many threads. */
public final class TimingFold implements PlyFold<TimingState> {
    private final TimingEncoder questions;
    private final TimingModel model;
    private final OutlookFold outlooks;

    private TimingFold(TimingEncoder questions, TimingModel model, OutlookFold outlooks) {
        this.outlooks = outlooks;
        this.questions = questions;
        this.model = model;
    }

    public static TimingFold load(ModelFiles models) {
        StoredModel files = new StoredModel(models, TimingModel.NAME, TimingModel.FORMAT, TimingModel.INPUTS);
        HumanModel human = HumanModel.load(models);
        TimingModel model = TimingModel.load(files);
        human.requireSame(model.calibration().humanModel(), TimingModel.NAME);
        return new TimingFold(new TimingEncoder(files.book(), human), model, new OutlookFold(ClockModel.load(models)));
    }

    @Override
    public Class<TimingState> stateType() {
        return TimingState.class;
    }

    @Override
    public TimingState initial(GameTags tags) {
        return new TimingState(History.START, null, outlooks.initial(tags));
    }

    @Override
    public Step<TimingState> step(GameTags tags, TimingState state, PlyRecord move) {
        if (move.resultSignal()) {
            return new Step<>(state, move.withParts(null, null, new Timing(null, null), null));
        }
        Budget budget = state.history().budget();
        Double percentile = move.spentMs() == null || state.predicted() == null || budget == null
                ? null
                : Percentile.of(move.spentMs(), state.predicted(), budget);
        TimingEncoder.Next next = questions.after(tags, state.history(), move);
        ThinkTime predicted = next.question() == null ? null : model.predict(next.question());
        Step<BothClockUsages> outlook = outlooks.step(
                tags, state.spendings(), move.withParts(null, null, new Timing(predicted, percentile), null));
        return new Step<>(new TimingState(next.history(), predicted, outlook.state()), outlook.output());
    }
}
