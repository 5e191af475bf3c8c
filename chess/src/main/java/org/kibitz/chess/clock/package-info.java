/** Reads or infers a game's time control, and works out from the clocks how long each move took. */
package org.kibitz.chess.clock;
