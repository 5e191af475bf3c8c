/** Remembers recent games, so that each keeps its id when its tags are edited. */
package org.kibitz.ingest.identity;
