package org.kibitz.timing.outlook;

import static java.util.Objects.requireNonNullElse;

import org.kibitz.events.GameTags;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Side;
import org.kibitz.events.Timing;
import org.kibitz.stage.PlyFold;

/** After every ply, says where each side's clock is heading. Safe for many threads. */
public final class OutlookFold implements PlyFold<BothClockUsages> {
    private final ClockModel model;
    private final OutlookEncoder situations;

    public OutlookFold(ClockModel model) {
        this.model = model;
        this.situations = new OutlookEncoder(model.curves());
    }

    @Override
    public Class<BothClockUsages> stateType() {
        return BothClockUsages.class;
    }

    @Override
    public BothClockUsages initial(GameTags tags) {
        return BothClockUsages.NONE;
    }

    /** It keeps the think times of the move's timing part, if there is one. */
    @Override
    public Step<BothClockUsages> step(GameTags tags, BothClockUsages before, PlyRecord move) {
        BothClockUsages now = situations.after(tags, before, move);
        Timing thinks = requireNonNullElse(move.timing(), new Timing(null, null));
        // With a clock known, a think goes unpredicted only in a final position.
        boolean over = move.timing() != null && thinks.next() == null;
        Timing timing = model.add(
                thinks, situations.of(Side.WHITE, tags, now, move), situations.of(Side.BLACK, tags, now, move), over);
        return new Step<>(now, move.withParts(null, null, timing, null));
    }
}
