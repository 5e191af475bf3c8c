/** Trains and scores the endgame networks, and repeats their paper's experiment. */
package org.kibitz.training.endgame;
