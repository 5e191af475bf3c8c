/** Runs the timing service on Kafka, and serves clock plans over HTTP. */
package org.kibitz.timing.shell;
