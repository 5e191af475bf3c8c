/** Finds or installs Stockfish, and runs searches on a pool of its processes over UCI. */
package org.kibitz.eval.engine;
