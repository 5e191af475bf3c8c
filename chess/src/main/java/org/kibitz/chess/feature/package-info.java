/** Measures a position: material, exchanges and the phase of the game. */
package org.kibitz.chess.feature;
