package org.kibitz.timing;

import java.util.Arrays;
import org.kibitz.models.trees.Row;

/** A position in which someone is about to think, as the model sees it. */
public record TimingRow(Budget budget, Row<TimingInput> row) {
    /** Whether the engine searched the position. */
    public boolean judged() {
        return !Float.isNaN(row.get(TimingInput.WIN_PERCENT));
    }

    /** The inputs, with those that come from the engine missing. */
    public float[] withoutEngine() {
        if (!judged()) {
            return row.values();
        }
        float[] values = row.values().clone();
        Arrays.fill(values, TimingInput.WIN_PERCENT.ordinal(), values.length, Float.NaN);
        return values;
    }
}
