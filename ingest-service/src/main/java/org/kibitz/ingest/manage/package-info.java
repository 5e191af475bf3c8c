/** Keeps the operator's list of sources, and decides which instance follows each. */
package org.kibitz.ingest.manage;
