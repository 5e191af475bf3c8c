/** The records that the Kafka topics carry, and their JSON form. */
package org.kibitz.events;
