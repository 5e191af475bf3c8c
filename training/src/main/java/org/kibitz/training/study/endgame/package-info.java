/** Repeats the experiment on Si and Tang's networks for three-piece endings. */
package org.kibitz.training.study.endgame;
