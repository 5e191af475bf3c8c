/** Reads PGN as people and programs really save it, and writes it. */
package org.kibitz.chess.pgn;
