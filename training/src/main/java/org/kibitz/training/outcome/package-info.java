/** Trains and scores the outcome model, fits an engine's scale, and measures how well blunders are found. */
package org.kibitz.training.outcome;
