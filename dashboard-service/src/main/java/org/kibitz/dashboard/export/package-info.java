/** Exports a game from the archive as PGN or CSV. */
package org.kibitz.dashboard.export;
