/** Runs the rating service on Kafka, from {@code kibitz.evals} to ratings, profiles and fair-play flags. */
package org.kibitz.rating.shell;
