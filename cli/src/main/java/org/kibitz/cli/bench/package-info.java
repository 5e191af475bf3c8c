/** {@code kibitz bench}, which measures throughput and latency. */
package org.kibitz.cli.bench;
