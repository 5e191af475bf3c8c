/** Connects games against the computer to HTTP, the engines and Kafka. */
package org.kibitz.ingest.play.shell;
