/** Runs people's games against the computer. */
package org.kibitz.ingest.play;
