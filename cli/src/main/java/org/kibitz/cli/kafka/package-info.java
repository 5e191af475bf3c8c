/** {@code kibitz topics}, which lists and creates the Kafka topics. */
package org.kibitz.cli.kafka;
