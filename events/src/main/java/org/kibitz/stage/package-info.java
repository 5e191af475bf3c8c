/** The interfaces that a stateful service's logic is written against, so that it runs with or without Kafka. */
package org.kibitz.stage;
