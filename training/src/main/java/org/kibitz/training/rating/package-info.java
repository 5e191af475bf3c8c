/** Trains and scores the rating model and the fair-play thresholds, and repeats the rating paper's experiment. */
package org.kibitz.training.rating;
