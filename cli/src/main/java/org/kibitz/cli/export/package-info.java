/** {@code kibitz export}, which writes games as a table of think times. */
package org.kibitz.cli.export;
