/** {@code kibitz match}: two clock strategies play each other. */
package org.kibitz.cli.match;
