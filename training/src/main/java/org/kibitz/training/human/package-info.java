/** Trains and scores the human-move model. */
package org.kibitz.training.human;
