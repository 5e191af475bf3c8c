package org.kibitz.dashboard.archive;

import org.kibitz.events.Deep;

/** The data of a {@code deep} event. */
public record DeepChange(String gameId, int ply, long seq, Deep deep) {}
