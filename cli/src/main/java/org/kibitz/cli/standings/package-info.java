/** {@code kibitz standings}: the tournaments of a PGN file. */
package org.kibitz.cli.standings;
