/** Reads and evaluates boosted trees from LightGBM in plain Java. */
package org.kibitz.models.trees;
