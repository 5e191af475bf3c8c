/** The rules of standard chess and Chess960: positions, legal moves, FEN, SAN and UCI. */
package org.kibitz.chess;
