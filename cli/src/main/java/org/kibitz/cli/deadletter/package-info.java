/** {@code kibitz dead-letters}, which lists the records that could not be used and sends them again. */
package org.kibitz.cli.deadletter;
