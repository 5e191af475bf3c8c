/** The entry point of the {@code kibitz} command, and the options and error handling that its subcommands share. */
package org.kibitz.cli;
