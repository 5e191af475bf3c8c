package org.kibitz.dashboard.view;

import org.kibitz.events.Deep;

/** The data of a {@code deep} event. */
record DeepChange(String gameId, int ply, long seq, Deep deep) {}
