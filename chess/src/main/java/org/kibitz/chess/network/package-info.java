/** Counts each side's attack, defence and mobility networks and its pawn structure. */
package org.kibitz.chess.network;
