/** Downloads Stockfish, without root, where the machine has none. */
package org.kibitz.cli.engine;
