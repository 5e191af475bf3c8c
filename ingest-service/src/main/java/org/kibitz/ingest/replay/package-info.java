/** Replays a PGN file at the pace of its clocks. */
package org.kibitz.ingest.replay;
