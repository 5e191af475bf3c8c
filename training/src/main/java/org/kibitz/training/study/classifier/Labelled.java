package org.kibitz.training.study.classifier;

import org.kibitz.chess.Position;

/** A position and the engine's score from White's view. A mate is beyond every cut between classes. */
record Labelled(Position position, int cp) {}
