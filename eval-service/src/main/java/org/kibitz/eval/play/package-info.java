/** Runs people's games against the computer. */
package org.kibitz.eval.play;
