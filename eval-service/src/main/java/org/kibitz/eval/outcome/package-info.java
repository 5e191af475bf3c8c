/** Predicts the chances of a win, a draw and a loss between human players. */
package org.kibitz.eval.outcome;
