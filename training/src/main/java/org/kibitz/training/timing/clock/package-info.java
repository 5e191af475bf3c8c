/** Trains and scores the model that forecasts the clocks. */
package org.kibitz.training.timing.clock;
