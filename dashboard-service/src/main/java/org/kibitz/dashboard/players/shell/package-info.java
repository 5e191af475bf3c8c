/** The HTTP routes and the Kafka consumer for players' profiles and fair-play flags. */
package org.kibitz.dashboard.players.shell;
