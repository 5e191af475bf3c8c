/** Follows a Chess.com player's finished games. */
package org.kibitz.ingest.chesscom;
