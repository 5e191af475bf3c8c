/** {@code kibitz analyse} and {@code kibitz position}, which run the services' logic with no broker. */
package org.kibitz.cli.analyse;
