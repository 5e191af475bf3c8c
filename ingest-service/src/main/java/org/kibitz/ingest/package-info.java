/** Makes a source from its name, and turns PGN games into updates. */
package org.kibitz.ingest;
