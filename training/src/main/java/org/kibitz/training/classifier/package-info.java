/** Trains and scores the position classifier. */
package org.kibitz.training.classifier;
