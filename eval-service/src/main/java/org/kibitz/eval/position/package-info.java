/** Evaluates a single position that belongs to no game. */
package org.kibitz.eval.position;
