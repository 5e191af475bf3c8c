/** The options and tables that the {@code train}, {@code score} and {@code study} commands share. */
package org.kibitz.training;
