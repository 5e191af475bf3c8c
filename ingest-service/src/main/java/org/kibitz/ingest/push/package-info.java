/** Takes the PGN and the JSON updates that clients push. */
package org.kibitz.ingest.push;
