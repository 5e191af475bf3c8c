/** {@code kibitz match}, which plays engine matches between strategies for using the clock. */
package org.kibitz.training.timing.match;
