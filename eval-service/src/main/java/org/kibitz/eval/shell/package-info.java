/** Connects the eval service to Kafka and HTTP: its live and backfill consumers, routes, health checks and settings. */
package org.kibitz.eval.shell;
