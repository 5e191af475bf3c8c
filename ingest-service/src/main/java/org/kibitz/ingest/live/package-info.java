/** Compares a live source's repeated snapshots of a game, so that only real changes are sent. */
package org.kibitz.ingest.live;
