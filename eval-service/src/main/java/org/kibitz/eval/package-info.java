/** Gives each move its evaluation and judgement, from the engine or the classifier. */
package org.kibitz.eval;
