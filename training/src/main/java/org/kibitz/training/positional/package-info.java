/** Trains and scores the positional model, and repeats its paper's experiment. */
package org.kibitz.training.positional;
