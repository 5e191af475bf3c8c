/** Turns PGN files into shuffled shards of compact games, which trainers stream. */
package org.kibitz.training.corpus;
