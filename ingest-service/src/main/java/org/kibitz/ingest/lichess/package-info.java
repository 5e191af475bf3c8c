/** Follows games, broadcasts, users and TV channels on Lichess. */
package org.kibitz.ingest.lichess;
