/** Runs the feature service on Kafka, from {@code kibitz.updates} to {@code kibitz.moves}. */
package org.kibitz.feature.shell;
