/** Repeats the experiment on Potapenko's perceptron, which rates a finished game. */
package org.kibitz.training.study.rating;
