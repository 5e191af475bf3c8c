package org.kibitz.timing;

import org.jspecify.annotations.Nullable;
import org.kibitz.events.Timing.ThinkTime;
import org.kibitz.timing.outlook.BothClockUsages;

/** What {@link TimingFold} remembers after a ply. */
public record TimingState(History history, @Nullable ThinkTime predicted, BothClockUsages spendings) {}
