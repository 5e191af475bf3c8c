/** {@code kibitz run} and {@code kibitz demo}, which run all services and a broker in one process. */
package org.kibitz.cli.server;
