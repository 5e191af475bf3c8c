package org.kibitz.training.classifier;

import org.kibitz.chess.Position;

/** A position with a deep search's score from White's view, held to ±1000, where mates are too. */
record Scored(Position position, int cp) {}
