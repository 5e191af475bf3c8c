/** Reads one move into the evidence that it gives of its player's level. */
package org.kibitz.rating.move;
