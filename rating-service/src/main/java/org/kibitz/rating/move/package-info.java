/** Measures each move, and scores it with the rating model's networks. */
package org.kibitz.rating.move;
