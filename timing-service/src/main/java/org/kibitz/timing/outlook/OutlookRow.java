package org.kibitz.timing.outlook;

import org.jspecify.annotations.Nullable;
import org.kibitz.models.trees.Row;

/**
 * One side's clock after a ply, as the clock model sees it.
 *
 * @param planMs null with no time control
 * @param mostAt40Ms the clock after move 40 of one who spends nothing more
 */
public record OutlookRow(long clockMs, int moves, @Nullable Long planMs, long mostAt40Ms, Row<OutlookInput> row) {
    public static final int FORECAST_MOVE = 40;
}
