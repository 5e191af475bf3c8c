package org.kibitz.timing;

import org.kibitz.models.trees.Row;

/** A position in which someone is about to think, as the model sees it. */
public record Question(Budget budget, Row<TimingInput> row) {}
