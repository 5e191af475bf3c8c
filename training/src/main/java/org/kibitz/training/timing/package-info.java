/** Trains and scores the think-time model. */
package org.kibitz.training.timing;
