/** Writes a game's best-known values as PGN and CSV, for the API and the command line alike. */
package org.kibitz.export;
