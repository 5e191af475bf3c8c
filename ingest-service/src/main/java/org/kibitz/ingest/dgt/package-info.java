/** Follows electronic boards through watched files, polled PGN addresses and LiveChess Cloud. */
package org.kibitz.ingest.dgt;
