/** The Kafka code that the services share: topics, headers, stages on Kafka Streams, dead letters and health checks. */
package org.kibitz.messaging;
