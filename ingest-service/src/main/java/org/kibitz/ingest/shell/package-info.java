/** Connects the ingest service to Kafka and HTTP: its producer, routes and settings. */
package org.kibitz.ingest.shell;
