/** Reads and weights training games, and fits boosted trees with LightGBM. */
package org.kibitz.training.boost;
