/** Finds Stockfish and runs searches over UCI: one process, or a pool with a priority queue and a cache. */
package org.kibitz.engine;
