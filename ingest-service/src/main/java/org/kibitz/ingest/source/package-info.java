/** Runs each source on its own thread, delivers its updates in order and keeps its status. */
package org.kibitz.ingest.source;
